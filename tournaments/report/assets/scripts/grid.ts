// Fills in a sheet of the cross table, or a team's results by opponent, in a league too large
// to have them as HTML. It makes the same elements as the templates do in a smaller one.

import { create, element } from "./page";

interface Team {
  id: string;
  rank: number;
  name: string;
  short: string;
}

interface CrossCell {
  heat: string;
  text: string;
  title: string;
}

interface OpponentCell {
  heat: string;
  /** The wins, draws and losses. */
  counts: string[];
  score: string;
  span: string;
}

/** Some rows of the cross table, as grid.go writes them. */
interface Grid<Cell> {
  /** The first row's index among the teams. */
  first: number;
  /** Indexes into tallies, by opponent. */
  rows: number[][];
  /** A tally of no battles is null. */
  tallies: (Cell | null)[];
  /** What every link to a page ends with. */
  query: string;
  /** The page of battles, if the site has any. */
  battles?: string;
}

/** A team's tally against each of the teams. */
interface Row<Cell> {
  team: Team;
  cells: { opponent: Team; cell?: Cell | null }[];
}

const grid: Grid<CrossCell & OpponentCell> = JSON.parse(element("#grid").textContent);

/** Takes all the league's teams, in the order of the standings. */
export function fill(teams: Team[]): void {
  const rows = teams.slice(grid.first, grid.first + grid.rows.length).map((team, row) => ({
    team,
    cells: teams.map((opponent, column) => ({ opponent, cell: grid.tallies[grid.rows[row]?.[column] ?? 0] })),
  }));
  if (document.querySelector(".cross")) {
    element(".cross thead tr").append(...teams.map((team) => crossHead(team, "col")));
    element(".cross tbody").append(...rows.map(crossRow));
  } else {
    element("#opponents tbody").append(...rows.flatMap(opponentRows));
  }
}

function crossHead(team: Team, scope: "row" | "col"): HTMLElement {
  const label = [create("i", {}, `${team.rank}`), " ", create("bdi", {}, team.short)];
  return create("th", { scope }, create("a", { href: pageOf(team), title: team.name }, ...label));
}

function crossRow({ team, cells }: Row<CrossCell>): HTMLElement {
  const columns = cells.map(({ opponent, cell }) => {
    if (opponent === team) return create("td", { className: "self" });
    if (!cell) return create("td", {}, "·");
    const link = create("a", { ...battlesOf(team, opponent), title: cell.title }, cell.text);
    return create("td", { className: cell.heat }, link);
  });
  return create("tr", {}, crossHead(team, "row"), ...columns);
}

function opponentRows({ team, cells }: Row<OpponentCell>): HTMLElement[] {
  return cells
    .filter(({ opponent }) => opponent !== team)
    .map(({ opponent, cell }) => {
      const name = create("a", { href: pageOf(opponent) }, create("bdi", {}, opponent.name));
      const score = cell && create("a", { className: `key ${cell.heat}`, ...battlesOf(team, opponent) }, cell.score);
      return create(
        "tr",
        {},
        create("td", { className: "wide rank" }, `${opponent.rank}`),
        create("th", { className: "name", scope: "row" }, name),
        ...(cell?.counts ?? ["0", "0", "0"]).map((count) => create("td", {}, count)),
        create("td", {}, score ?? "–"),
        create("td", { className: cell ? "wide faint" : "wide" }, cell?.span ?? ""),
      );
    });
}

function pageOf(team: Team): string {
  return `${team.id}.html${grid.query}`;
}

/** In a site without battles there is no href, and so no link. */
function battlesOf(team: Team, opponent: Team): { href?: string } {
  return grid.battles ? { href: `${grid.battles}#${team.id}/${opponent.id}` } : {};
}
