// Unpacks the results in a team's script, whose form scripts.go describes, for battles.js.

import { league } from "./league";

/** The place is that of the script's team. */
type Result = [round: number, place: number, winner: number, ticks: number, map: number];

const NUMBERS_PER_ROUND = 5;

/** Takes each opponent's rounds by its ID or the hash that ends it, and returns its battles by its ID. */
export function unpack(packed: Record<string, number[][]>): Record<string, Result[]> {
  const results: Record<string, Result[]> = {};
  for (const id of Object.keys(league.teams)) {
    const maps = packed[id] ?? packed[id.slice(id.lastIndexOf("-") + 1)];
    if (maps) results[id] = maps.flatMap(unpackMap);
  }
  return results;
}

function unpackMap(numbers: number[], map: number): Result[] {
  const battles: Result[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_ROUND) {
    const [round = 0, winner1 = 0, ticks1 = 0, winner2 = 0, ticks2 = 0] = numbers.slice(at, at + NUMBERS_PER_ROUND);
    battles.push([round, 1, winner1, ticks1, map], [round, 2, winner2, ticks2, map]);
  }
  return battles;
}
