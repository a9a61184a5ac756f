// Keeps the notice, the list and the player on the battle that the address names.
// battles.js and the teams' scripts call what this file exports, as members of the global `site`.

import { type Address, addressOf, find } from "./address";
import { league, type Pair } from "./league";
import { BattleList } from "./list";
import { element, say } from "./page";
import { Player } from "./player";

export { parseAddress } from "./address";
export { explainMissing, loadScript } from "./league";
export { unpack } from "./results";

let list: BattleList | undefined;
let player: Player | undefined;

/** Shows a message in place of any pair, or with "" that a pair is loading. */
export function showOnly(message: string): void {
  player?.close();
  list = undefined;
  element("#pair").hidden = true;
  element("#loading").hidden = message !== "";
  say(message);
}

export function listPair(pair: Pair): void {
  element("#loading").hidden = true;
  element("#pair").hidden = false;
  list = new BattleList(pair);
}

/** Shows the battle of the listed pair that an address names, or why there is none. */
export function showBattle(address: Address): void {
  if (!list) return;
  const { battle, notice } = find(list.pair, address);
  say(notice ?? "");
  if (!battle) {
    player?.close();
  } else if (league.player) {
    if (!player || player.closed) player = new Player(league.player, () => list?.focus());
    player.play(battle);
  }
  // The address bar is what people share, so it must name the battle itself.
  if (battle && !address.seed) history.replaceState(null, "", addressOf(list.pair, battle));
  list.mark(battle);
  element("#battles").scrollIntoView({ block: "nearest" });
}

element(".programme ol").addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Choosing the current battle changes no address, but should play it again.
  if (link.hash === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  player?.focus();
});
