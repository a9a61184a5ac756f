import { byId, element } from "./dom.ts";

const area = byId("notices", HTMLElement);
const shown = new Map<string, HTMLElement>();

/** Shows a message until it is closed. It replaces any other on the same topic. */
export function notify(text: string, topic = text): void {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const close = element("button", { onclick: () => withdraw(topic) }, "Close");
  const notice = element("p", { className: "notice" }, element("span", {}, text), close);
  shown.set(topic, notice);
  area.append(notice);
}

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** Runs an action, and tells the user if it fails. */
export async function attempt(failure: string, action: () => Promise<void>): Promise<void> {
  withdraw(failure);
  try {
    await action();
  } catch (cause) {
    notify(`${failure}: ${messageOf(cause)}`, failure);
  }
}
