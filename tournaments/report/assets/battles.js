// Lists the battles of two teams, and hands the chosen one to the player.
// The address ends in #TEAM/OPPONENT, or #TEAM/OPPONENT/SEED/PLACE for one battle.
"use strict";

/**
 * @typedef {{id: string, label: string, name: string, programs: string[], robots: number[]}} Roster
 * @typedef {Record<string, [round: number, place: number, winner: number, ticks: number][]>} Results
 * @typedef {{roster: Roster, results: Results}} Team
 * @typedef {{seed: string, place: number, winner: number, ticks: number, teams: Roster[]}} Battle
 */

const PAGE_LENGTH = 200;

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const frame = document.querySelector("iframe");
const frameLoaded = new Promise((resolve) => addEventListener("load", resolve));
const list = element(".programme ol");
const more = element(".programme button");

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
  if (!teams.has(id) && /^team-[a-z0-9-]+$/.test(id)) {
    await new Promise((resolve) => {
      document.head.append(Object.assign(document.createElement("script"), { src: id + ".js", onload: resolve, onerror: resolve }));
    });
  }
  const team = teams.get(id);
  if (!team) throw new Error("This league has no such team. Choose two in the cross table.");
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
  return (own ?? pair[1].results[team.id] ?? []).map(([round, placeThere, winner, ticks]) => {
    const place = own ? placeThere : 3 - placeThere;
    const seed = String(BigInt.asUintN(64, firstSeed + BigInt(round)));
    return { seed, place, winner, ticks, teams: place === 1 ? [team, opponent] : [opponent, team] };
  });
}

/**
 * Adds a page of battles to the list.
 * @param {Battle[]} battles
 * @returns {void}
 */
function extendList(battles) {
  for (const battle of battles.slice(list.children.length, list.children.length + PAGE_LENGTH)) {
    const [outcome, heat] = battle.winner === 0 ? ["Drew", "h5"] : battle.winner === battle.place ? ["Won", "h10"] : ["Lost", "h0"];
    const link = Object.assign(document.createElement("a"), { href: `#${listedPair}/${battle.seed}/${battle.place}` });
    link.append(
      Object.assign(document.createElement("span"), { className: "key " + heat, textContent: outcome }),
      ` at tick ${battle.ticks} `,
      Object.assign(document.createElement("small"), { textContent: `seed ${battle.seed}, listed ${battle.place === 1 ? "first" : "second"}` }));
    list.appendChild(document.createElement("li")).append(link);
  }
  more.hidden = list.children.length === battles.length;
  more.onclick = () => extendList(battles);
}

/**
 * @param {Team[]} pair
 * @param {Battle[]} battles
 * @returns {void}
 */
function showPair(pair, battles) {
  const [team, opponent] = pair.map((each) => each.roster);
  if (listedPair === `${team.id}/${opponent.id}`) return;
  listedPair = `${team.id}/${opponent.id}`;
  document.title = `${team.label} v ${opponent.label} · Robot Warfare 1`;
  for (const [selector, roster] of /** @type {const} */ ([["#team", team], ["#opponent", opponent]])) {
    element(selector).setAttribute("href", roster.id + ".html");
    element(selector + " bdi").textContent = roster.label;
  }
  list.replaceChildren();
  extendList(battles);
}

/** @returns {Promise<void>} */
async function followAddress() {
  const [teamID, opponentID, seed, place] = location.hash.slice(1).split("/");
  const pair = await Promise.all([load(teamID), load(opponentID)]);
  const battles = battlesOf(pair);
  showPair(pair, battles);
  const index = seed ? battles.findIndex((battle) => battle.seed === seed && String(battle.place) === place) : 0;
  if (!battles[index]) throw new Error("These teams have no such battle.");
  list.querySelectorAll("a").forEach((link, i) => link.setAttribute("aria-current", String(i === index)));

  await frameLoaded;
  const conditions = JSON.parse(element("#conditions").textContent ?? "");
  frame?.contentWindow?.postMessage(JSON.stringify({ match: { conditions, ...battles[index] } }), "*");
  frame?.focus({ preventScroll: true });
}

/** @returns {void} */
function refresh() {
  const problem = element("#problem");
  problem.hidden = true;
  followAddress().catch((error) => Object.assign(problem, { hidden: false, textContent: error.message }));
}

addEventListener("hashchange", refresh);
refresh();
