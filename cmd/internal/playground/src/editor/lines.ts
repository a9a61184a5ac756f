// The battle on display was compiled from an earlier text, while an edit has errors or is still
// being compiled. These functions convert between that text's lines and the editor's.

import {
  type ChangeDesc,
  ChangeSet,
  type EditorState,
  type Line,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";

/** Says that the battle on display was compiled from the current text. */
export const markCompiled = StateEffect.define();

function unchanged(text: Text): { text: Text; since: ChangeDesc } {
  return { text, since: ChangeSet.empty(text.length).desc };
}

export const compiledText = StateField.define({
  create: (state) => unchanged(state.doc),
  update(compiled, transaction) {
    if (transaction.effects.some((effect) => effect.is(markCompiled))) return unchanged(transaction.newDoc);
    return transaction.docChanged ? { ...compiled, since: compiled.since.composeDesc(transaction.changes) } : compiled;
  },
});

/** Returns where a line of the compiled text is now, unless it has been deleted. */
export function editorLine(state: EditorState, number: number): Line | undefined {
  const { text, since } = state.field(compiledText);
  if (number < 1 || number > text.lines) return undefined;
  const start = followLine(text.line(number), since);
  return start === undefined ? undefined : state.doc.lineAt(start);
}

/** Returns the number that the line at a position had in the compiled text. */
export function compiledLine(state: EditorState, position: number): number {
  const { text, since } = state.field(compiledText);
  return text.lineAt(since.invertedDesc.mapPos(position, 1)).number;
}

/** Returns a position in what some changes have left of a line, unless they removed it with a line end. */
export function followLine(line: Line, changes: ChangeDesc): number | undefined {
  let removed = false;
  changes.iterChangedRanges((from, to) => {
    removed ||= from <= line.from && to >= line.to && to - from > line.length;
  });
  return removed ? undefined : changes.mapPos(line.from, line.length > 0 ? 1 : -1);
}
