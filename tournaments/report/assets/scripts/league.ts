// What the page of battles knows of the league, and how it loads a team's script.

import { create, element, offerReload } from "./page";

export interface Roster {
  id: string;
  label: string;
  /** A hash of the team's bytecode. */
  lineup: string;
}

export interface Battle {
  seed: string;
  /** Where the first team of the address was listed: 1 or 2. */
  place: number;
  /** The place of the winner, or 0 in a draw. */
  winner: number;
  ticks: number;
  /** An index into the league's maps. */
  map: number;
  /** In the order of their places. */
  teams: Roster[];
}

/** Two teams in the order of the address, and their battles in the order of play. */
export interface Pair {
  team: Roster;
  opponent: Roster;
  battles: Battle[];
}

interface League {
  /** By team ID. A team that has left has no script. */
  teams: Record<string, { label: string; script?: string }>;
  maps: { name: string; conditions: string; hash: string }[];
  /** The player's file, if the site has one. */
  player?: string;
}

export const league: League = JSON.parse(element("#league").textContent);

const teams = new Map(Object.entries(league.teams));

/** Runs a team's script, if there is one. It settles whether or not that worked. */
export async function loadScript(id: string): Promise<void> {
  const src = teams.get(id)?.script;
  if (!src) return;
  await new Promise((resolve) => document.head.append(create("script", { src, onload: resolve, onerror: resolve })));
}

/** Returns why a team is still unknown after loadScript, and offers a reload if that could help. */
export function explainMissing(id: string): string {
  const team = teams.get(id);
  if (!team) return "This league has no such team. Choose two in the cross table.";
  if (!team.script) return `${team.label} has left this league, so its battles are no longer on this site.`;
  offerReload();
  return `The battles of ${team.label} could not be loaded.`;
}
