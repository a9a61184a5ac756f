import { byId, element, moveByArrows } from "../dom.ts";

export interface Tab {
  name: string;
  readOnly: boolean;
  hasErrors: boolean;
}

const row = byId("tabs", HTMLElement);

/** The row of tabs, one for each file. */
export class Tabs {
  #shown = "";

  constructor(private readonly choose: (name: string) => void) {
    moveByArrows(row, (button) => button.click());
  }

  show(tabs: Tab[], active: string): void {
    // Replacing the buttons between a press and its release would lose the click.
    const description = JSON.stringify([tabs, active]);
    if (description === this.#shown) return;
    this.#shown = description;

    const hadFocus = row.contains(document.activeElement);
    const buttons = tabs.map((tab) => this.#button(tab, tab.name === active));
    row.replaceChildren(...buttons);
    const chosen = buttons.find((button) => button.tabIndex === 0);
    if (chosen) row.scrollLeft = chosen.offsetLeft + (chosen.offsetWidth - row.clientWidth) / 2;
    if (hadFocus) chosen?.focus();
  }

  #button({ name, readOnly, hasErrors }: Tab, isActive: boolean): HTMLButtonElement {
    const button = element(
      "button",
      { role: "tab", ariaSelected: String(isActive), tabIndex: isActive ? 0 : -1 },
      name,
    );
    button.onclick = () => this.choose(name);
    button.classList.toggle("read-only", readOnly);
    button.classList.toggle("bad", hasErrors);
    if (readOnly) button.title = "This file cannot be changed";
    if (hasErrors) button.title = "This file has errors";
    return button;
  }
}
