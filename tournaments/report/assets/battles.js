// Lists the battles of two teams, and hands the chosen one to the player.
// The global `site` is scripts/site.ts.
"use strict";

/**
 * @typedef {{id: string, label: string, name: string, programs: string[], robots: number[]}} Roster
 * @typedef {Record<string, [round: number, place: number, winner: number, ticks: number, map?: number][]>} Results
 * @typedef {{roster: Roster, results: Results}} Team
 * @typedef {{seed: string, place: number, winner: number, ticks: number, map: number, teams: Roster[]}} Battle
 */

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Map<string, Team>} */
const teams = new Map();
let listedPair = "";

/**
 * Each team's script calls this.
 * @param {Roster} roster
 * @param {Results} results
 * @returns {void}
 */
globalThis.rw1Team = (roster, results) => void teams.set(roster.id, { roster, results });

/**
 * @param {string} id
 * @returns {Promise<Team>}
 */
async function load(id) {
  if (!teams.has(id)) await site.loadScript(id);
  const team = teams.get(id);
  if (!team) throw new Error(site.explainMissing(id));
  return team;
}

/**
 * @param {Team[]} pair
 * @returns {Battle[]} in the order of play; place is where the first of the pair was listed
 */
function battlesOf(pair) {
  const firstSeed = BigInt(element("#battles").dataset.firstSeed ?? 0);
  const [team, opponent] = pair.map((each) => each.roster);
  // Only one of the two scripts has the pair's results, with places from its own side.
  const own = pair[0].results[opponent.id];
  return (own ?? pair[1].results[team.id] ?? []).map(([round, placeThere, winner, ticks, map = 0]) => {
    const place = own ? placeThere : 3 - placeThere;
    const seed = String(BigInt.asUintN(64, firstSeed + BigInt(round)));
    return { seed, place, winner, ticks, map, teams: place === 1 ? [team, opponent] : [opponent, team] };
  });
}

/**
 * @param {Team[]} pair
 * @returns {void}
 */
function showPair(pair) {
  const [team, opponent] = pair.map((each) => each.roster);
  if (listedPair === `${team.id}/${opponent.id}`) return;
  listedPair = `${team.id}/${opponent.id}`;
  document.title = `${team.label} v ${opponent.label} · ${element("#battles").dataset.title}`;
  for (const [selector, roster] of /** @type {const} */ ([["#team", team], ["#opponent", opponent]])) {
    element(selector).setAttribute("href", roster.id + ".html" + element("#battles").dataset.query);
    element(selector + " bdi").textContent = roster.label;
  }
  site.listPair({ team, opponent, battles: battlesOf(pair) });
}

/** @returns {Promise<void>} */
async function followAddress() {
  const hash = location.hash;
  const address = site.parseAddress(hash);
  if (listedPair !== `${address.team}/${address.opponent}`) showOnly("");
  const pair = await Promise.all([load(address.team), load(address.opponent)]);
  if (location.hash !== hash) return;
  showPair(pair);
  site.showBattle(address);
}

/**
 * @param {string} message
 * @returns {void}
 */
function showOnly(message) {
  listedPair = "";
  document.title = `Battles · ${element("#battles").dataset.title}`;
  site.showOnly(message);
}

/** @returns {void} */
function refresh() {
  const hash = location.hash;
  followAddress().catch((error) => location.hash === hash && showOnly(error.message));
}

addEventListener("hashchange", refresh);
refresh();
