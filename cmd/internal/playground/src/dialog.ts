import { element } from "./dom.ts";

export type Content = Node | string;

/**
 * Shows a dialog, and returns the label of the button that was pressed, or undefined if it was
 * cancelled. Enter presses the first button, and only that one needs the fields to be valid.
 */
export function ask<Label extends string>(
  title: string,
  content: Content[],
  ...labels: Label[]
): Promise<Label | undefined> {
  const buttons = labels.map((label, i) =>
    element("button", { value: label, className: i === 0 ? "main" : "", formNoValidate: i > 0 }, label),
  );
  const cancel = element("button", { formNoValidate: true }, labels.length > 0 ? "Cancel" : "Close");
  const paragraphs = content.map((part) => (typeof part === "string" ? element("p", {}, part) : part));
  const actions = element("div", { className: "group" }, ...buttons, cancel);
  const form = element("form", { method: "dialog" }, element("h2", {}, title), ...paragraphs, actions);
  const dialog = element("dialog", { ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(labels.find((label) => label === dialog.returnValue));
    };
  });
}

/** Returns a field for a line of text. Check says what is wrong with a value, or "" if nothing is. */
export function textField(value: string, check: (value: string) => string): HTMLInputElement {
  const input = element("input", { value, autocomplete: "off", autocapitalize: "none", spellcheck: false });
  const validate = (): void => input.setCustomValidity(check(input.value.trim()));
  input.oninput = validate;
  input.onfocus = () => input.select();
  validate();
  return input;
}

export function labelled(label: string, field: HTMLElement): HTMLElement {
  return element("label", { className: "field" }, label, field);
}

/** Lists texts that may have several lines, such as a compiler's messages. */
export function messages(texts: string[]): Content[] {
  const items = texts.map((text) => element("li", {}, text));
  return items.length > 0 ? [element("ul", { className: "messages" }, ...items)] : [];
}
