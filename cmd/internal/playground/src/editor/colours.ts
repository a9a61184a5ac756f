// The source is coloured by the language server's semantic tokens alone, so there is no grammar here.

import { type ChangeDesc, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { SemanticTokensLegend } from "vscode-languageserver-protocol";

const setColours = StateEffect.define<DecorationSet>();

export const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (before, { changes, effects }) =>
    effects.findLast((effect) => effect.is(setColours))?.value ?? before.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Returns the effect that shows the tokens of a text, which has had some changes since. */
export function colour(
  data: number[],
  legend: SemanticTokensLegend,
  text: Text,
  since: ChangeDesc,
): StateEffect<DecorationSet> {
  const ranges: Range<Decoration>[] = [];
  const fieldsPerToken = 5;
  let line = 1;
  let column = 0;
  for (let i = 0; i < data.length; i += fieldsPerToken) {
    const [down = 0, across = 0, length = 0, type = 0, modifiers = 0] = data.slice(i, i + fieldsPerToken);
    line += down;
    column = down > 0 ? across : column + across;
    if (line > text.lines) break;
    const { from, to } = text.line(line);
    const names = [legend.tokenTypes[type], ...legend.tokenModifiers.filter((_, bit) => (modifiers >> bit) & 1)];
    const mark = Decoration.mark({ class: names.map((name) => `token-${name}`).join(" ") });
    if (length > 0 && from + column + length <= to) ranges.push(mark.range(from + column, from + column + length));
  }
  return setColours.of(Decoration.set(ranges).map(since));
}
