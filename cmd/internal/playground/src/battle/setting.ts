// The controls that choose a battle's opponent, map and seed.

import { byId, type Option, setOptions } from "../dom.ts";
import type { Catalog, Choice, MapChoice, Match } from "../protocol.ts";
import type { CurrentTeam } from "../teams/current.ts";
import type { Opponent, Setting } from "../teams/team.ts";

const form = byId("match", HTMLFormElement);
const opponentList = byId("opponent", HTMLSelectElement);
const mapList = byId("map", HTMLSelectElement);
const seedField = byId("seed", HTMLInputElement);
const secondBox = byId("second", HTMLInputElement);

export function usualSetting(catalog: Catalog): Setting {
  return {
    opponent: { bundled: catalog.opponents[0].name },
    map: { name: catalog.maps[0].name },
    seed: "18", // on which the starter meets its opponent within seconds
    second: false,
  };
}

/** Returns the battle of the current team. It throws if the opponent is gone. */
export function matchOf(current: CurrentTeam): Match {
  const { name, files, battle } = current.team;
  return { ...battle, team: { name, files }, opponent: current.resolve(battle.opponent) };
}

/** An option of a list, with what it stands for. */
type Offer<Value> = Omit<Option, "value"> & { means: Value };

/** Fills a list. A chosen value that is not on offer, such as a link's own opponent, is added to it. */
function offer<Value>(
  list: HTMLSelectElement,
  offers: Offer<Value>[],
  chosen: Offer<Value>,
  choose: (value: Value) => void,
): void {
  const wanted = JSON.stringify(chosen.means);
  const isChosen = ({ means }: Offer<Value>): boolean => JSON.stringify(means) === wanted;
  const all = offers.some(isChosen) ? offers : [chosen, ...offers];
  const options = all.map((option, i) => ({ ...option, value: String(i) }));
  setOptions(list, options, String(all.findIndex(isChosen)));
  list.title = all.find(isChosen)?.title ?? "";
  list.onchange = () => choose((all[Number(list.value)] ?? chosen).means);
}

function offerOf<Value>({ title, group, about }: Choice, means: Value): Offer<Value> {
  return { text: title, group, title: about, means };
}

export class SettingForm {
  /** The maps that were dropped or came in links during this visit. */
  readonly #otherMaps = new Map<string, MapChoice>();

  constructor(
    private readonly current: CurrentTeam,
    private readonly catalog: Catalog,
    fight: () => void,
  ) {
    const takeSeed = (): void => current.setBattle({ seed: seedField.value.trim() });
    seedField.onchange = takeSeed;
    secondBox.onchange = () => current.setBattle({ second: secondBox.checked });
    byId("new-seed", HTMLButtonElement).onclick = () =>
      current.setBattle({ seed: String(Math.floor(Math.random() * 1e6)) });
    form.onsubmit = (event) => {
      event.preventDefault();
      takeSeed();
      fight();
    };
  }

  /** Does what the Fight button does. */
  submit(): void {
    form.requestSubmit();
  }

  show(): void {
    const { opponent, map, seed, second } = this.current.team.battle;
    this.#showOpponents(opponent);
    this.#showMaps(map);
    if (seedField.defaultValue !== seed || document.activeElement !== seedField) seedField.value = seed;
    seedField.defaultValue = seed;
    secondBox.checked = second;
  }

  #showOpponents(chosen: Opponent): void {
    const saved = this.current.store
      .list()
      .map(({ id, name }) => ({ text: name, group: "Your teams", means: { saved: id } }));
    const bundled = this.catalog.opponents.map((choice) => offerOf(choice, { bundled: choice.name }));
    const other = {
      text: "name" in chosen ? chosen.name : "one that is gone",
      group: "This battle's own",
      means: chosen,
    };
    offer<Opponent>(opponentList, [...bundled, ...saved], other, (opponent) => this.current.setBattle({ opponent }));
  }

  #showMaps(chosen: MapChoice): void {
    if (chosen.text || chosen.conditions) this.#otherMaps.set(chosen.name, chosen);
    const otherOffer = (map: MapChoice): Offer<MapChoice> => ({
      text: map.name.slice(0, 60),
      group: "Other maps",
      means: map,
    });
    const bundled = this.catalog.maps.map((choice) => offerOf(choice, { name: choice.name }));
    const others = [...this.#otherMaps.values()].map(otherOffer);
    offer(mapList, [...bundled, ...others], otherOffer(chosen), (map) => this.current.setBattle({ map }));
  }
}
