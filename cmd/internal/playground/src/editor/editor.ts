import { Annotation } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { byId } from "../dom.ts";
import { notify } from "../notices.ts";
import type { Source, TeamFile } from "../protocol.ts";
import { breakpointsIn, toggleBreakpoint } from "./breakpoints.ts";
import { describeLine, setCosts } from "./costs.ts";
import { type Finding, Language, offsetIn } from "./language.ts";
import { compiledLine, editorLine, markCompiled } from "./lines.ts";
import { hasMarks, type Mark, setMarks } from "./marks.ts";
import { Tabs } from "./tabs.ts";
import { createView, withPlainLineEnds } from "./view.ts";

export interface EditorListener {
  edited(files: TeamFile[]): void;
  found(findings: Finding[]): void;
  breakpointToggled(file: string): void;
}

/** A file in the editor. One that is not the team's own, such as a built-in include, has no file. */
interface Document {
  view: EditorView;
  file?: TeamFile;
}

const area = byId("editors", HTMLElement);
const lineCost = byId("line-cost", HTMLElement);
const usualHint =
  "Beside each line are its commands, and its share of the battle's ticks. Esc and then Tab leaves the editor.";

/** Marks a change that did not come from the user's typing. */
const fromOutside = Annotation.define<true>();

/** A team's files, of which one is in sight. */
export class Editor {
  readonly #tabs = new Tabs((name) => this.show(name));
  #language: Language | undefined;
  #documents = new Map<string, Document>();
  #active = "";
  #withErrors = new Set<string>();

  constructor(private readonly listener: EditorListener) {}

  get activeName(): string {
    return this.#active;
  }

  /** Starts afresh on another team. */
  open(files: TeamFile[]): void {
    this.#language?.stop();
    for (const { view } of this.#documents.values()) view.destroy();
    this.#documents.clear();
    this.#active = "";
    this.#found([]);
    this.#language = new Language({
      found: (findings) => this.#found(findings),
      show: (name) => this.goTo(name),
      active: () => this.#documents.get(this.#active)?.view,
    });
    this.update(files);
  }

  /** Follows a change to the team's files. Those that stay keep their history and breakpoints. */
  update(files: TeamFile[]): void {
    const stays = (name: string, { file }: Document): boolean => {
      const now = files.find((other) => other.name === name);
      return file ? now !== undefined && now.bytecode === file.bytecode : now === undefined;
    };
    this.#keepOnly(stays);
    const own = files.map((file): [string, Document] => [file.name, this.#follow(file)]);
    this.#documents = new Map([...own, ...this.#documents]);
    this.show(this.#active);
  }

  /** Shows what a battle that was compiled from the current text says of its sources. */
  showBattle(sources: Source[]): void {
    const sourceNamed = (name: string): Source | undefined => sources.find((source) => source.name === name);
    this.#keepOnly(
      (name, { file, view }) => file !== undefined || sourceNamed(name)?.text === view.state.doc.toString(),
    );
    for (const { name, text, lines } of sources) {
      if (text && lines && !this.#documents.has(name))
        this.#documents.set(name, { view: this.#createView(name, text) });
    }
    const teamTicks = sources.flatMap((source) => source.lines ?? []).reduce((sum, line) => sum + line.ticks, 0);
    for (const [name, { view }] of this.#documents) {
      view.dispatch({
        effects: [markCompiled.of(null), setCosts.of({ lines: sourceNamed(name)?.lines ?? [], teamTicks })],
      });
    }
    this.show(this.#active);
  }

  /** Brings a file into sight, or else the first one. */
  show(wanted: string): void {
    const [first = ""] = this.#documents.keys();
    const hadFocus = area.contains(document.activeElement);
    this.#active = this.#documents.has(wanted) ? wanted : first;
    const view = this.#documents.get(this.#active)?.view;
    if (view && !view.dom.hasAttribute("data-shown")) {
      for (const other of this.#documents.values()) other.view.dom.toggleAttribute("data-shown", other.view === view);
      if (hadFocus) view.focus();
    }
    this.#showTabs();
    this.#showLineCost();
    this.#language?.refresh();
  }

  /** Gives a file the focus, with the caret at a place if one is given. */
  goTo(name: string, at?: { line: number; column: number }): void {
    this.show(name);
    const view = this.#documents.get(name)?.view;
    view?.focus();
    if (!view || !at) return;
    const anchor = offsetIn(view.state.doc, { line: at.line - 1, character: at.column });
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }) });
  }

  /** Scrolls to a line of the compiled text, and leaves the caret where it is. */
  reveal(name: string, number: number): void {
    const view = this.#documents.get(name)?.view;
    const line = view && editorLine(view.state, number);
    if (!line) return;
    this.show(name);
    view.dispatch({ effects: EditorView.scrollIntoView(line.from, { yMargin: 60 }) });
  }

  mark(all: (Mark & { file: string })[]): void {
    for (const [name, { view }] of this.#documents) {
      const marks = all.filter((mark) => mark.file === name);
      if (marks.length > 0 || hasMarks(view.state)) view.dispatch({ effects: setMarks.of(marks) });
    }
  }

  /** Returns a file's breakpoints as lines of the compiled text. */
  breakpoints(name: string): number[] {
    const state = this.#documents.get(name)?.view.state;
    return state ? breakpointsIn(state).map((start) => compiledLine(state, start)) : [];
  }

  #keepOnly(stays: (name: string, document: Document) => boolean): void {
    for (const [name, document] of this.#documents) {
      if (stays(name, document)) continue;
      document.view.destroy();
      this.#documents.delete(name);
    }
  }

  #follow(file: TeamFile): Document {
    const known = this.#documents.get(file.name);
    if (!known) return { file, view: this.#createOwnView(file) };
    if (known.file?.text !== file.text) replaceText(known.view, withPlainLineEnds(file.text));
    known.file = file;
    return known;
  }

  #createOwnView({ name, text, bytecode }: TeamFile): EditorView {
    if (bytecode !== undefined) return this.#createView(name, "This is a compiled robot, which cannot be edited.");
    return this.#createView(name, text, this.#language);
  }

  /** Without a language server, the view is read-only. */
  #createView(name: string, text: string, language?: Language): EditorView {
    const isSource = !/\.(txt|md|rw0)$/i.test(name) || /\.rw[1i]\.txt$/i.test(name);
    const listener = EditorView.updateListener.of((update) => this.#updated(name, update));
    const extensions = [language?.connect(name, isSource) ?? [], listener];
    const view = createView({ name, text, isSource, readOnly: !language, extensions });
    area.append(view.dom);
    return view;
  }

  #updated(name: string, { docChanged, selectionSet, state, transactions }: ViewUpdate): void {
    const changed = this.#documents.get(name);
    if (docChanged) this.#language?.refresh();
    if (selectionSet) this.#showLineCost();
    if (name !== this.#active && transactions.some((transaction) => transaction.isUserEvent("rename"))) {
      notify("The name was changed in other files too. Undo acts on one file, so to go back, rename it again.");
    }
    if (transactions.some(({ effects }) => effects.some((effect) => effect.is(toggleBreakpoint)))) {
      this.listener.breakpointToggled(name);
    }
    if (!docChanged || !changed?.file || transactions.some((transaction) => transaction.annotation(fromOutside)))
      return;
    changed.file = { name, text: state.doc.toString() };
    this.listener.edited([...this.#documents.values()].flatMap(({ file }) => file ?? []));
  }

  #found(findings: Finding[]): void {
    this.#withErrors = new Set(findings.filter((finding) => finding.isError).map((finding) => finding.file));
    this.#showTabs();
    this.listener.found(findings);
  }

  #showTabs(): void {
    const tabs = [...this.#documents].map(([name, { view }]) => ({
      name,
      readOnly: view.state.readOnly,
      hasErrors: this.#withErrors.has(name),
    }));
    this.#tabs.show(tabs, this.#active);
  }

  #showLineCost(): void {
    const state = this.#documents.get(this.#active)?.view.state;
    lineCost.textContent = (state && describeLine(state)) ?? usualHint;
  }
}

/** Replaces only the part that differs, so that the caret and the breakpoints elsewhere stay. */
function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let end = 0;
  while (end < shorter - start && old.at(-end - 1) === text.at(-end - 1)) end++;
  const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
  view.dispatch({ changes, annotations: fromOutside.of(true) });
}
