import { byId } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import type { Mark } from "../editor/marks.ts";
import type { Battle } from "../protocol.ts";
import type { Place } from "../teams/current.ts";
import { expectDrop } from "../teams/dropped.ts";
import { type Cursor, type EditorState, type Position, Viewer } from "./viewer.ts";

const stage = byId("stage", HTMLElement);

/** While the user is typing, the debugger does not scroll the editor. */
const typingPause = 2000;

/** Shows a battle in the viewer, whose debugger has the editor for its source and breakpoints. */
export class Debugger {
  readonly #viewer: Viewer;
  #battle: Battle | undefined;
  #place: Place = { tick: 0, robot: 0 };
  #playing = false;
  #lastEdit = Number.NEGATIVE_INFINITY;

  constructor(private readonly editor: Editor) {
    this.#viewer = new Viewer({
      ready: () => this.#send(false),
      listening: () => this.#tell({ Select: this.#robotWithBreakpoints() }),
      moved: (cursor) => this.#follow(cursor),
      left: () => editor.goTo(editor.activeName),
      dragged: expectDrop,
    });
  }

  get place(): Place {
    return this.#place;
  }

  /** Shows another battle, which plays from its start unless it is paused at a place. */
  start(battle: Battle, place?: Place): void {
    this.#battle = battle;
    this.#place = place ?? { tick: 0, robot: this.#robotWithBreakpoints() };
    this.#playing = !place;
    this.#lastEdit = Number.NEGATIVE_INFINITY;
    this.#send(false);
  }

  /** Shows what an edit has made of the battle, at the same tick. */
  revise(battle: Battle): void {
    this.#battle = battle;
    this.#send(true);
  }

  /** Stops the battle of a team that is no longer open. */
  clear(): void {
    // A key to pause it could reach the viewer after the next battle, and act on that.
    const wasPlaying = this.#playing;
    this.#playing = false;
    this.#place = { tick: 0, robot: 0 };
    if (wasPlaying) this.#send(false);
    this.#battle = undefined;
  }

  noteEdit(): void {
    this.#lastEdit = performance.now();
  }

  /** Only the selected robot's breakpoints stop the battle, so this selects one that has the file. */
  breakpointToggled(file: string): void {
    this.#tell({ Select: this.#selectAmong((files) => files.includes(file)) });
  }

  runToBreakpoint(backwards: boolean): void {
    this.#lastEdit = Number.NEGATIVE_INFINITY;
    this.#tell({ Select: this.#robotWithBreakpoints(), Key: "B", Shift: backwards });
  }

  #send(revised: boolean): void {
    if (!this.#battle) return;
    stage.ariaBusy = "true";
    this.#viewer.show({ replay: this.#battle.replay, ...this.#place, paused: !this.#playing, revised });
    this.#tell({});
  }

  #tell(commands: Omit<EditorState, "Breakpoints">): void {
    if (!this.#battle) return;
    const entries = this.#battle.robots.map(({ number, files }) => [number, this.#breakpointsIn(files)] as const);
    this.#viewer.tell({ Breakpoints: Object.fromEntries(entries), ...commands });
  }

  #breakpointsIn(files: string[]): Position[] {
    return files.flatMap((name, File) => this.editor.breakpoints(name).map((Line) => ({ File, Line })));
  }

  #robotWithBreakpoints(): number {
    return this.#selectAmong((files) => this.#breakpointsIn(files).length > 0);
  }

  /** Returns one of the team's robots whose files pass a test, or 0. It prefers the selected one. */
  #selectAmong(passes: (files: string[]) => boolean): number {
    const numbers = this.#battle?.robots.filter(({ files }) => passes(files)).map(({ number }) => number) ?? [];
    return numbers.includes(this.#place.robot) ? this.#place.robot : (numbers[0] ?? 0);
  }

  #follow(cursor: Cursor): void {
    if (!this.#battle) return;
    const moved = this.#playing || cursor.Tick !== this.#place.tick || cursor.Robot !== this.#place.robot;
    this.#place = { tick: cursor.Tick, robot: cursor.Robot };
    this.#playing = cursor.Playing;
    stage.ariaBusy = "false";
    Object.assign(stage.dataset, { ...this.#place, playing: this.#playing });

    const files = this.#battle.robots.find((robot) => robot.number === cursor.Robot)?.files ?? [];
    const marks = (kind: Mark["kind"], ...positions: (Position | null)[]): (Mark & { file: string })[] =>
      positions.flatMap((at) => (at ? [{ kind, file: files[at.File] ?? "", line: at.Line }] : []));
    this.editor.mark([
      ...marks("ran", ...(cursor.Ran ?? [])),
      ...marks("next", cursor.Next),
      ...marks("faulted", cursor.Faulted),
      ...marks("died", cursor.Died),
    ]);
    const isTyping = performance.now() - this.#lastEdit < typingPause;
    if (moved && !cursor.Playing && cursor.Current && !isTyping) {
      this.editor.reveal(files[cursor.Current.File] ?? "", cursor.Current.Line);
    }
  }
}
