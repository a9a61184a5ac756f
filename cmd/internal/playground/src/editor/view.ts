// The CodeMirror view of one file.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, type IndentContext, indentOnInput, indentService } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { breakpoints } from "./breakpoints.ts";
import { costs } from "./costs.ts";
import { compiledText } from "./lines.ts";
import { marks } from "./marks.ts";

/** Makes the editor's lines the compiler's, which also ends a line at the Unicode separators. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\r\n|\r\n|[\r\u2028\u2029]/g, "\n");
}

/** Keeps the indentation of the line above, and steps in and out at braces. */
function indentByBraces(context: IndentContext, position: number): number {
  const line = context.lineAt(position, 1);
  const breaksHere = context.simulatedBreak === position;
  if (line.from === 0 && !breaksHere) return 0;
  const above = context.lineAt(breaksHere ? position : line.from - 1, -1);
  const steps = Number(/\{\s*$/.test(above.text)) - Number(/^\s*\}/.test(context.textAfterPos(position)));
  return Math.max(context.countColumn(above.text, above.text.search(/\S|$/)) + steps * context.unit, 0);
}

/** Tab indents, so CodeMirror lets it move the focus just after Esc. */
const tabKey = {
  key: "Tab",
  run: (view: EditorView): boolean => acceptCompletion(view) || indentMore(view),
  shift: indentLess,
};

const common: Extension = [
  history(),
  drawSelection(),
  EditorView.lineWrapping,
  highlightActiveLine(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  bracketMatching(),
  indentOnInput(),
  indentService.of(indentByBraces),
  EditorState.languageData.of(() => [{ indentOnInput: /^\s*\}$/ }]),
  EditorView.clipboardInputFilter.of(withPlainLineEnds),
  compiledText,
  // The page itself has a use for Ctrl+Enter.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap, tabKey]),
];

export interface ViewOptions {
  name: string;
  text: string;
  /** It is a robot or an include, which the debugger can mark. */
  isSource: boolean;
  readOnly: boolean;
  extensions: Extension;
}

export function createView({ name, text, isSource, readOnly, extensions }: ViewOptions): EditorView {
  return new EditorView({
    doc: withPlainLineEnds(text),
    extensions: [
      extensions,
      isSource ? [costs, breakpoints, marks] : lineNumbers(),
      common,
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({
        "aria-label": name,
        "aria-description": "Press Escape and then Tab to leave the editor.",
      }),
    ],
  });
}
