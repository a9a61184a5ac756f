import { coalesce } from "../coalesce.ts";
import { byId } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import type { Problems } from "../editor/problems.ts";
import type { Engine } from "../engine.ts";
import { messageOf } from "../notices.ts";
import type { Battle, Fight } from "../protocol.ts";
import type { CurrentTeam, Place } from "../teams/current.ts";
import type { Debugger } from "./debugger.ts";
import { matchOf } from "./setting.ts";

const outcome = byId("outcome", HTMLOutputElement);
const cover = byId("no-battle", HTMLElement);
const frame = byId("viewer", HTMLIFrameElement);

const outcomes = { won: "Your team wins", drew: "It is a draw", lost: "Your team loses" };

/** Plays the current team's battle again whenever the team or the battle's setting changes. */
export class Fighter {
  /** A pause in typing comes first, so that half a word does not replace the battle. */
  readonly #play = coalesce(120, () => this.#fight());
  /** The setting of the battle on display, as JSON, or "" if the next battle must start afresh. */
  #shownSetting = "";
  #place: Place | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly current: CurrentTeam,
    private readonly editor: Editor,
    private readonly problems: Problems,
    private readonly debug: Debugger,
  ) {}

  /** Leaves the last team's battle, and starts that of a newly opened one. */
  open(place?: Place): void {
    this.engine.abandon();
    this.debug.clear();
    this.problems.setFight({});
    setCover("Playing the battle…");
    outcome.replaceChildren();
    this.restart(place);
  }

  restart(place?: Place): void {
    this.#shownSetting = "";
    this.#place = place;
    this.#play(0);
  }

  /** Follows a change, after a pause if it was typed. */
  follow(typed: boolean): void {
    this.#play(typed ? undefined : 0);
  }

  async #fight(): Promise<void> {
    const { team } = this.current;
    const fight = await this.#ask();
    if (this.current.team.files !== team.files || this.current.team.battle !== team.battle) return; // another is due
    this.problems.setFight(fight);
    if (fight.battle) this.#show(fight.battle, JSON.stringify(team.battle));
    else if (cover.hidden) setOutcome("stale", "This battle is out of date.");
    else setCover("There is no battle yet. See the problems under the editor.");
  }

  async #ask(): Promise<Fight> {
    try {
      return await this.engine.call("fight", matchOf(this.current));
    } catch (cause) {
      return { problems: [{ text: messageOf(cause), compiler: false }] };
    }
  }

  #show(battle: Battle, setting: string): void {
    this.editor.showBattle(battle.sources ?? []);
    if (setting === this.#shownSetting) this.debug.revise(battle);
    else this.debug.start(battle, this.#place);
    this.#shownSetting = setting;
    this.#place = undefined;
    setCover("");
    setOutcome(battle.outcome, `${outcomes[battle.outcome]} at tick ${battle.ticks}.`);
  }
}

function setCover(text: string): void {
  cover.textContent = text;
  cover.hidden = text === "";
  frame.inert = text !== "";
}

function setOutcome(kind: string, text: string): void {
  outcome.className = kind;
  if (outcome.textContent !== text) outcome.textContent = text; // a screen reader reads out each change
}
