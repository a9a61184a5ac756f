import { byId, element } from "../dom.ts";
import type { Fight } from "../protocol.ts";
import type { Finding } from "./language.ts";

const list = byId("problems", HTMLElement);
const mostListed = 50;

/** The list under the editor: the compiler's findings, and what else keeps the team from playing. */
export class Problems {
  #findings: Finding[] = [];
  #fight: Fight = {};
  #shown = "";

  constructor(private readonly goTo: (finding: Finding) => void) {}

  setFindings(findings: Finding[]): void {
    const hadErrors = this.#hasErrors();
    this.#findings = findings.toSorted((a, b) => Number(b.isError) - Number(a.isError));
    // The server is the quicker to see that an error is gone.
    if (hadErrors)
      this.#fight = { ...this.#fight, problems: this.#fight.problems?.filter((problem) => !problem.compiler) };
    this.#show();
  }

  setFight({ problems, notes }: Fight): void {
    this.#fight = { problems, notes };
    this.#show();
  }

  #hasErrors(): boolean {
    return this.#findings.some((finding) => finding.isError);
  }

  #show(): void {
    const { problems = [], notes = [] } = this.#fight;
    const others = problems.filter((problem) => !problem.compiler || !this.#hasErrors());
    const description = JSON.stringify([others, this.#findings, notes]);
    if (description === this.#shown) return; // which keeps the focus on a finding
    this.#shown = description;

    const items = [
      ...others.map(({ text }) => element("li", { className: "error" }, text)),
      ...this.#findings.slice(0, mostListed).map((finding) => this.#item(finding)),
      ...notes.map((note) => element("li", { className: "faint" }, note)),
    ];
    const unlisted = this.#findings.length - mostListed;
    if (unlisted > 0) items.push(element("li", { className: "faint" }, `There are ${unlisted} more.`));
    list.replaceChildren(...items);
  }

  #item(finding: Finding): HTMLElement {
    const kind = finding.isError ? "error" : "warning";
    const text = `${finding.file}:${finding.line}: ${kind}: ${finding.message}`;
    return element("li", { className: kind }, element("button", { onclick: () => this.goTo(finding) }, text));
  }
}
