// The list of two teams' battles, with its filter. A pair can have millions, so the
// page holds only a run of rows, which two buttons extend at either end.

import { addressOf } from "./address";
import { type Battle, league, type Pair } from "./league";
import { create, element } from "./page";

const PAGE_LENGTH = 200;

/** The class of each outcome's colour. */
const HEAT = { Won: "h10", Drew: "h5", Lost: "h0" };

function outcomeOf(battle: Battle): keyof typeof HEAT {
  if (battle.winner === 0) return "Drew";
  return battle.winner === battle.place ? "Won" : "Lost";
}

const filter = element("#filter") as HTMLFormElement;
const scroller = element(".programme");
const rows = element(".programme ol") as HTMLOListElement;
const earlier = element("#earlier");
const more = element("#more");

export class BattleList {
  /** The battles that pass the filter. */
  private passed: Battle[] = [];
  /** The index in passed of the first row. */
  private first = 0;
  private current?: Battle;

  constructor(readonly pair: Pair) {
    filter.onchange = () => this.applyFilter();
    earlier.onclick = () => this.extendBack();
    more.onclick = () => this.extendForward();
    filter.reset();
    this.applyFilter();
  }

  /** Marks a battle's row, or none, and brings it into view even if the filter hid it. */
  mark(battle?: Battle): void {
    this.current = battle;
    this.currentRow()?.removeAttribute("aria-current");
    if (!battle) return;
    const index = this.passed.indexOf(battle);
    if (index < 0) filter.reset();
    const row = rows.children[index - this.first]?.firstElementChild;
    if (row) row.setAttribute("aria-current", "true");
    else this.applyFilter();
    this.revealCurrent();
  }

  /** Gives the keyboard to the marked row, or to the filter if that hides it. */
  focus(): void {
    (this.currentRow() ?? element("#filter :checked")).focus();
  }

  private currentRow(): HTMLElement | null {
    return rows.querySelector("[aria-current]");
  }

  /** Scrolls the list alone, and only if it must, so that a row does not move from under a finger. */
  private revealCurrent(): void {
    const row = this.currentRow()?.getBoundingClientRect();
    const view = scroller.getBoundingClientRect();
    if (row && (row.top < view.top || row.bottom > view.bottom)) {
      scroller.scrollTop += (row.top + row.bottom - view.top - view.bottom) / 2;
    }
  }

  private applyFilter(): void {
    const choices = new FormData(filter);
    const [outcome, map] = [choices.get("outcome"), choices.get("map")];
    const onMap = this.pair.battles.filter((battle) => !map || battle.map === Number(map));
    const withOutcome = (wanted: typeof outcome) => onMap.filter((battle) => !wanted || outcomeOf(battle) === wanted);
    for (const count of filter.querySelectorAll<HTMLElement>("[data-outcome]")) {
      count.textContent = withOutcome(count.dataset.outcome ?? "").length.toLocaleString("en");
    }
    this.passed = withOutcome(outcome);

    const index = this.current ? Math.max(this.passed.indexOf(this.current), 0) : 0;
    this.first = index - (index % PAGE_LENGTH);
    rows.replaceChildren(...this.page(this.first));
    this.updateEnds();
    scroller.scrollTop = 0;
    this.revealCurrent();
  }

  private extendBack(): void {
    this.first -= PAGE_LENGTH;
    const added = this.page(this.first);
    rows.prepend(...added);
    this.updateEnds();
    added.at(-1)?.querySelector("a")?.focus();
  }

  private extendForward(): void {
    const added = this.page(this.first + rows.children.length);
    rows.append(...added);
    this.updateEnds();
    added[0]?.querySelector("a")?.focus();
  }

  private updateEnds(): void {
    rows.start = this.first + 1;
    earlier.hidden = this.first === 0;
    more.hidden = this.first + rows.children.length === this.passed.length;
    element("#none").hidden = this.passed.length > 0;
  }

  private page(first: number): HTMLLIElement[] {
    return this.passed.slice(first, first + PAGE_LENGTH).map((battle) => this.row(battle));
  }

  private row(battle: Battle): HTMLLIElement {
    const outcome = outcomeOf(battle);
    const details = [`seed ${battle.seed}`, `listed ${battle.place === 1 ? "first" : "second"}`];
    if (league.maps.length > 1) details.unshift(league.maps[battle.map]?.name ?? "");
    const link = create("a", { href: addressOf(this.pair, battle) });
    if (battle === this.current) link.setAttribute("aria-current", "true");
    link.append(
      create("span", { className: `key ${HEAT[outcome]}`, textContent: outcome }),
      ` at tick ${battle.ticks} `,
      create("small", { textContent: details.join(", ") }),
    );
    const item = create("li");
    item.append(link);
    return item;
  }
}
