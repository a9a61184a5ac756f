// The pages of the manual that an author needs, rendered from the files in docs.

import DOMPurify from "dompurify";
import { marked } from "marked";
import extensions from "../../../../docs/extensions.md";
import language from "../../../../docs/language.md";
import language2 from "../../../../docs/language-2.md";
import moves from "../../../../docs/moves.md";
import playground from "../../../../docs/playground.md";
import robots from "../../../../docs/robots.md";
import rules from "../../../../docs/rules.md";
import tutorial from "../../../../docs/tutorial.md";
import viewer from "../../../../docs/viewer.md";
import { byId, element } from "./dom.ts";

const pages = new Map([
  ["tutorial.md", tutorial],
  ["playground.md", playground],
  ["language.md", language],
  ["language-2.md", language2],
  ["extensions.md", extensions],
  ["moves.md", moves],
  ["rules.md", rules],
  ["robots.md", robots],
  ["viewer.md", viewer],
]);

const panel = byId("manual", HTMLElement);
const article = byId("text", HTMLElement);
const chooser = byId("page", HTMLSelectElement);
const toggle = byId("show-manual", HTMLButtonElement);

/** Offers the manual. Each whole robot in it gets a button that passes it to openRobot. */
export function offerManual(openRobot: (name: string, source: string) => void): void {
  function show(name: string, anchor?: string): void {
    // The pictures are files of their own, which this page does not have.
    const html = marked.parse(pages.get(name) ?? "", { async: false });
    article.replaceChildren(DOMPurify.sanitize(html, { RETURN_DOM_FRAGMENT: true, FORBID_TAGS: ["img"] }) ?? "");
    for (const link of article.querySelectorAll("a")) redirect(link, name, show);
    for (const code of article.querySelectorAll("code.language-rw1")) addOpenButton(code, openRobot);
    article.scrollTop = 0;
    chooser.value = name;
    const headings = [...article.querySelectorAll("h1, h2, h3, h4")];
    headings.find((heading) => anchorOf(heading.textContent) === anchor)?.scrollIntoView();
  }

  function setOpen(open: boolean): void {
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (open && !article.hasChildNodes()) show(chooser.value);
    (open ? article : toggle).focus();
  }

  for (const [value, text] of pages) chooser.append(element("option", { value }, /^# (.*)/m.exec(text)?.[1] ?? value));
  chooser.onchange = () => show(chooser.value);
  toggle.onclick = () => setOpen(Boolean(panel.hidden));
  byId("hide-manual", HTMLButtonElement).onclick = () => setOpen(false);
  panel.onkeydown = (event) => {
    if (event.key === "Escape") setOpen(false);
  };
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

/** Keeps a link within the panel. One to a page that is not here becomes plain text. */
function redirect(link: HTMLAnchorElement, from: string, show: (name: string, anchor?: string) => void): void {
  const [file, anchor] = (link.getAttribute("href") ?? "").split("#");
  const name = file || from;
  if (!pages.has(name)) {
    link.replaceWith(element("span", { title: `This is in ${name}, in the full manual.` }, ...link.childNodes));
    return;
  }
  link.href = "#";
  link.onclick = (event) => {
    event.preventDefault();
    show(name, anchor);
    article.focus();
  };
}

function addOpenButton(code: Element, openRobot: (name: string, source: string) => void): void {
  const name = /^robot +"(\w+)"/im.exec(code.textContent)?.[1];
  if (!name) return;
  const onclick = (): void => openRobot(name, code.textContent);
  code.parentElement?.after(element("button", { onclick }, `Open ${name} in the editor`));
}
