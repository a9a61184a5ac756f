// Elements are built from nodes and never from HTML, so a stranger's text stays text.

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

export interface Option {
  value: string;
  text: string;
  group: string;
  title?: string;
}

/** Replaces the options of a list, under the headings of their groups. */
export function setOptions(select: HTMLSelectElement, options: Option[], chosen: string): void {
  const groups = new Map<string, HTMLOptGroupElement>();
  for (const { value, text, group, title = "" } of options) {
    const parent = groups.get(group) ?? element("optgroup", { label: group });
    groups.set(group, parent);
    parent.append(element("option", { value, title }, text));
  }
  select.replaceChildren(...groups.values());
  select.value = chosen;
}

/** Makes a row of buttons one stop for Tab, within which the arrow keys move. */
export function moveByArrows(row: HTMLElement, onMove: (button: HTMLButtonElement) => void = () => {}): void {
  row.addEventListener("keydown", (event) => {
    const buttons = [...row.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button.contains(document.activeElement));
    const targets: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    const next = target === undefined ? undefined : buttons.at(target % buttons.length);
    if (!next || event.altKey) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
    onMove(next);
  });
}

export function count(number: number, one: string, several = `${one}s`): string {
  return `${number} ${number === 1 ? one : several}`;
}
