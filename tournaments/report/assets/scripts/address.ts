// The address of the page of battles ends in one of these:
//
//   #TEAM/OPPONENT                      the first battle of two teams
//   #TEAM/OPPONENT/VERSION/SEED/PLACE   one battle
//   #TEAM/OPPONENT/SEED/PLACE           one battle, as the first release named it
//
// VERSION is three hashes: of each team's bytecode, and of the conditions with the
// map. With the seed and the place they decide the battle, so an address never
// comes to mean another one. VERSION is not last, or a cached page of the first
// release would ignore it.

import { type Battle, league, type Pair } from "./league";

export interface Address {
  team: string;
  opponent: string;
  version?: string;
  seed?: string;
  place?: string;
}

/** What an address leads to: a battle, a notice, or a battle that needs a notice. */
export interface Finding {
  battle?: Battle;
  notice?: string;
}

const FORM = /^#([^/]+)\/([^/]+)(?:(?:\/(\w+-\w+-\w+))?\/(\d+)\/(\d+))?\/?$/;

export function parseAddress(hash: string): Address {
  const [, team, opponent, version, seed, place] = FORM.exec(hash) ?? [];
  if (!team || !opponent) throw new Error("This address names no battle. Choose two teams in the cross table.");
  return { team, opponent, version, seed, place };
}

export function addressOf({ team, opponent }: Pair, battle: Battle): string {
  const version = [team.lineup, opponent.lineup, league.maps[battle.map]?.hash].join("-");
  return `#${team.id}/${opponent.id}/${version}/${battle.seed}/${battle.place}`;
}

export function find(pair: Pair, address: Address): Finding {
  if (pair.battles.length === 0) return { notice: "These teams have played no battles against each other." };
  if (!address.seed) return { battle: pair.battles[0] };
  if (address.version) return findVersion(pair, address, address.version);

  const finding = findSeed(pair.battles, address);
  finding.notice ??=
    "This address is of an older form, which does not tell what the robots and the map were. " +
    "If they have changed, this is not the battle that was shared.";
  return finding;
}

function findVersion(pair: Pair, address: Address, version: string): Finding {
  const hashes = version.split("-");
  const changed = [pair.team, pair.opponent].filter((team, i) => team.lineup !== hashes[i]).map((team) => team.label);
  const map = league.maps.findIndex((each) => each.hash === hashes[2]);
  if (map < 0) changed.push("the league’s rules or maps");
  if (changed.length > 0) {
    const what = new Intl.ListFormat("en").format(changed);
    return { notice: `This battle is no longer on the site: ${what} changed after its address was made.` };
  }
  const onMap = pair.battles.filter((battle) => battle.map === map);
  return findSeed(onMap, address);
}

function findSeed(battles: Battle[], { seed, place }: Address): Finding {
  const battle = battles.find((each) => each.seed === seed && String(each.place) === place);
  return battle ? { battle } : { notice: `These teams have no such battle on seed ${seed} in the current results.` };
}
