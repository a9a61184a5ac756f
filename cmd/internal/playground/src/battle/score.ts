import { byId, count, element, moveByArrows } from "../dom.ts";
import { Engine } from "../engine.ts";
import { messageOf } from "../notices.ts";
import type { Change, Loss, Score } from "../protocol.ts";
import type { CurrentTeam } from "../teams/current.ts";
import type { Setting } from "../teams/team.ts";
import { matchOf } from "./setting.ts";

const panel = byId("scores", HTMLElement);
const button = byId("score", HTMLButtonElement);
const progress = byId("progress", HTMLProgressElement);
const result = byId("result", HTMLElement);
const losses = byId("losses", HTMLElement);

/** The engine plays for this many milliseconds between two reports. */
const slice = 100;

const verdicts = {
  better: "Better than the last version",
  worse: "Worse than the last version",
  "no difference": "No different from the last version",
  undecided: "Too close to tell from the last version",
};

/** Plays many battles in a worker of its own, so that editing and fighting go on meanwhile. */
export class Scorer {
  #engine: Engine | undefined;
  #run: AbortController | undefined;
  /** What the figures on display are about. */
  #scored = "";

  constructor(
    private readonly current: CurrentTeam,
    private readonly watch: (setting: Setting) => void,
  ) {
    moveByArrows(losses);
    byId("scoring", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      if (this.#run) this.#cancel();
      else void this.#score();
    };
  }

  /** Forgets the score of a team that is no longer open. */
  clear(): void {
    this.#cancel();
    panel.hidden = true;
  }

  /** Marks the figures if the team, its opponent or its map has changed since they were taken. */
  follow(): void {
    if (!panel.hidden) panel.classList.toggle("stale", this.#subject() !== this.#scored);
  }

  #subject(): string {
    const { files, battle } = this.current.team;
    return JSON.stringify([files, battle.opponent, battle.map]);
  }

  #cancel(): void {
    if (!this.#run) return;
    this.#run.abort();
    this.#engine?.abandon();
    this.#setRun(undefined);
    result.append(element("p", {}, "The run was cancelled."));
  }

  #setRun(run: AbortController | undefined): void {
    this.#run = run;
    button.textContent = run ? "Cancel" : "Score";
    result.ariaBusy = String(Boolean(run));
    progress.hidden = !run;
  }

  async #score(): Promise<void> {
    const run = new AbortController();
    this.#setRun(run);
    this.#scored = this.#subject();
    panel.hidden = false;
    panel.classList.remove("stale");
    progress.removeAttribute("value");
    result.replaceChildren();
    losses.replaceChildren();
    try {
      await this.#play(run.signal);
    } catch (cause) {
      if (!run.signal.aborted)
        result.replaceChildren(element("p", { className: "bad" }, `There is no score: ${messageOf(cause)}`));
    }
    if (!run.signal.aborted) this.#setRun(undefined);
  }

  async #play(cancelled: AbortSignal): Promise<void> {
    this.#engine ??= new Engine();
    const { battle } = this.current.team;
    const seed = byId("first-seed", HTMLInputElement).value;
    const battles = Number(byId("battles", HTMLSelectElement).value);
    let score = await this.#engine.call("startScore", {
      ...matchOf(this.current),
      seed,
      battles,
      teamID: this.current.id,
    });
    while (!score.done && !cancelled.aborted) {
      score = await this.#engine.call("playScore", slice);
      if (!cancelled.aborted) this.#show(score, battle);
    }
  }

  #show(score: Score, setting: Setting): void {
    progress.max = score.total;
    progress.value = score.played;
    const { wins, draws, losses: lost, change } = score;
    const tally = [count(wins, "win"), count(draws, "draw"), count(lost, "loss", "losses")].join(", ");
    const figures = ` in ${wins + draws + lost} battles (95% interval ${score.interval}): ${tally}.`;
    result.replaceChildren(element("p", {}, element("b", {}, `Score ${score.score}`), figures), ...describe(change));

    // The list only grows during a run, so a loss can be opened before the run ends.
    for (const loss of score.lost?.slice(losses.childElementCount) ?? []) {
      losses.append(this.#lossButton(loss, setting));
    }
    losses.dataset.unlisted = String(lost - losses.childElementCount);
  }

  #lossButton(loss: Loss, setting: Setting): HTMLButtonElement {
    const text = loss.second ? `${loss.seed}, second` : loss.seed;
    const onclick = (): void => this.watch({ ...setting, ...loss });
    return element(
      "button",
      { onclick, ariaLabel: `Watch the loss on seed ${text}`, tabIndex: losses.hasChildNodes() ? -1 : 0 },
      text,
    );
  }
}

function describe(change: Change | undefined): HTMLElement[] {
  if (!change) return [];
  const verdict = element("b", { className: change.verdict }, verdicts[change.verdict]);
  return [element("p", {}, verdict, `, which scores ${change.before}: ${change.points} points (${change.interval}).`)];
}
