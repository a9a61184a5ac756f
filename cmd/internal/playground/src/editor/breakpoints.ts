import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { followLine } from "./lines.ts";

export const toggleBreakpoint = StateEffect.define<number>();

class BreakpointMarker extends GutterMarker {
  override elementClass = "breakpoint";
}

const marker = new BreakpointMarker();

/** The starts of the lines that have breakpoints, in order. */
const starts = StateField.define<number[]>({
  create: () => [],
  update(before, { startState, changes, newDoc, docChanged, effects }) {
    const toggled = effects.filter((effect) => effect.is(toggleBreakpoint));
    if (!docChanged && toggled.length === 0) return before;
    const moved = before.flatMap((start) => followLine(startState.doc.lineAt(start), changes) ?? []);
    const after = new Set(moved.map((position) => newDoc.lineAt(position).from));
    for (const { value } of toggled) {
      const start = newDoc.lineAt(value).from;
      if (after.has(start)) after.delete(start);
      else after.add(start);
    }
    return [...after].sort((a, b) => a - b);
  },
  provide: (field) => gutterLineClass.from(field, (all) => RangeSet.of(all.map((start) => marker.range(start)))),
});

export function breakpointsIn(state: EditorState): number[] {
  return state.field(starts, false) ?? [];
}

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggleBreakpoint.of(position) });
  return true;
}

/** Line numbers that take a breakpoint by a click, or by F9. */
export const breakpoints: Extension = [
  starts,
  lineNumbers({ domEventHandlers: { click: (view, line) => toggleAt(view, line.from) } }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];
