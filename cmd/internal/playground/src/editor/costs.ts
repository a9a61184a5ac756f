// What each line costs, in a gutter and in words.

import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";
import { count, element } from "../dom.ts";
import type { LineCost } from "../protocol.ts";

/** Gives the costs of the current text's lines, and the ticks that the whole team took. */
export const setCosts = StateEffect.define<{ lines: LineCost[]; teamTicks: number }>();

class CostMarker extends GutterMarker {
  constructor(
    readonly cost: LineCost,
    readonly percent: number,
  ) {
    super();
  }

  get description(): string {
    const { commands, runs, ticks, energy, missiles } = this.cost;
    const size = commands > 0 ? `This line has ${count(commands, "command")} of one tick.` : "This line takes no tick.";
    if (runs === 0) return `${size} It never runs in this battle.`;
    const spent = [`${count(ticks, "tick")} (${this.percent.toFixed(1)}% of the team's)`];
    if (energy > 0) spent.push(`${energy} energy`);
    if (missiles > 0) spent.push(count(missiles, "missile"));
    return `${size} In this battle it runs ${count(runs, "time")}, for ${new Intl.ListFormat("en-GB").format(spent)}.`;
  }

  override eq(other: CostMarker): boolean {
    return other.description === this.description;
  }

  override toDOM(): HTMLElement {
    const { commands, runs, ticks } = this.cost;
    let share = this.percent < 1 ? "<1%" : `${Math.round(this.percent)}%`;
    if (ticks === 0) share = runs === 0 ? "never" : "";
    const cells = [String(commands), share].map((text) => element("span", {}, text));
    const row = element("div", { className: "cost", title: this.description }, ...cells);
    row.style.setProperty("--share", `${Math.min(3 * this.percent, 100)}%`);
    return row;
  }
}

const markers = StateField.define<RangeSet<CostMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, newDoc, effects }) {
    const given = effects.findLast((effect) => effect.is(setCosts))?.value;
    if (!given) return before.map(changes);
    const known = given.lines.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const markerOf = (cost: LineCost): CostMarker =>
      new CostMarker(cost, (100 * cost.ticks) / Math.max(given.teamTicks, 1));
    return RangeSet.of(known.map((cost) => markerOf(cost).range(newDoc.line(cost.line).from)));
  },
});

export const costs: Extension = [markers, gutter({ class: "costs", markers: (view) => view.state.field(markers) })];

/** Describes the cost of the caret's line, for those who cannot point at the gutter. */
export function describeLine(state: EditorState): string | undefined {
  const { from } = state.doc.lineAt(state.selection.main.head);
  const found = state.field(markers, false)?.iter(from);
  return found?.from === from ? found.value?.description : undefined;
}
