import { byId } from "./dom.ts";

const key = "rw1.playground.theme";

/** Lets the user choose light or dark over what the system asks for. */
export function offerThemes(): void {
  const select = byId("theme", HTMLSelectElement);
  const apply = (): void => document.documentElement.style.setProperty("color-scheme", select.value);
  try {
    select.value = localStorage.getItem(key) ?? "";
  } catch {
    // The store of teams tells the user that storage is forbidden.
  }
  apply();
  select.onchange = () => {
    apply();
    try {
      localStorage.setItem(key, select.value);
    } catch {
      // The choice still holds for this visit.
    }
  };
}
