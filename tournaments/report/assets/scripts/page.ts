// What the scripts share: finding and making elements, and the page's two notices.

/** Returns an element that the page's template is known to have. */
export function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`This page is damaged: it has no ${selector}.`);
  return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows a message about the battles, or with "" removes it. */
export function say(text: string): void {
  element("#problem").textContent = text;
}

/** Shows the notice that a file could not be loaded, which offers a reload. */
export function offerReload(): void {
  element("#stale").hidden = false;
}
