// The debugger's marks on the source: the lines that ran in this tick, and the one that runs next.

import {
  type EditorState,
  type Extension,
  type Range,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import { compiledText, editorLine } from "./lines.ts";

export interface Mark {
  /** In the compiled text. */
  line: number;
  kind: "ran" | "next" | "faulted" | "died";
}

export const setMarks = StateEffect.define<Mark[]>();

const current = StateField.define<Mark[]>({
  create: () => [],
  update: (before, { effects }) => effects.findLast((effect) => effect.is(setMarks))?.value ?? before,
});

export function hasMarks(state: EditorState): boolean {
  return (state.field(current, false)?.length ?? 0) > 0;
}

class KindMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: KindMarker): boolean {
    return other.elementClass === this.elementClass;
  }
}

function place<Value extends RangeValue>(state: EditorState, make: (kind: string) => Value): RangeSet<Value> {
  const ranges = state.field(current).flatMap(({ line, kind }): Range<Value>[] => {
    const start = editorLine(state, line)?.from;
    return start === undefined ? [] : [make(kind).range(start)];
  });
  return RangeSet.of(ranges, true);
}

export const marks: Extension = [
  current,
  EditorView.decorations.compute([current, compiledText], (state) =>
    place(state, (kind) => Decoration.line({ class: kind })),
  ),
  gutterLineClass.compute([current, compiledText], (state) => place(state, (kind) => new KindMarker(kind))),
];
