// The viewer's frame. Package playback describes the battles that it is sent, and
// arena/viewer/editor_js.go the other messages.

import { byId } from "../dom.ts";
import { attempt } from "../notices.ts";
import { unpackPart } from "../parts.ts";

/** A line of one of a program's files. */
export interface Position {
  File: number;
  Line: number;
}

export interface Cursor {
  Tick: number;
  Robot: number;
  Playing: boolean;
  Ran: Position[] | null;
  Current: Position | null;
  Next: Position | null;
  Faulted: Position | null;
  Died: Position | null;
}

interface Playback {
  replay: string;
  tick: number;
  paused: boolean;
  robot: number;
  revised: boolean;
}

export interface EditorState {
  /** By robot number, with an entry for each of the team's robots. */
  Breakpoints: Record<number, Position[]>;
  Select?: number;
  Key?: string;
  Shift?: boolean;
}

export interface ViewerListener {
  /** The frame has loaded, or has loaded again after losing its graphics, and shows no battle. */
  ready(): void;
  /** The viewer has started, and has missed what it was told before. */
  listening(): void;
  moved(cursor: Cursor): void;
  /** The user has pressed Esc with nothing left to close. */
  left(): void;
  /** Something is being dragged over the frame. */
  dragged(): void;
}

type Message = "ready" | "listening" | "leave" | "drag" | { cursor: string };

export class Viewer {
  readonly #frame = byId("viewer", HTMLIFrameElement);
  #isReady = false;

  constructor(listener: ViewerListener) {
    addEventListener("message", ({ source, data }: MessageEvent<Message>) => {
      if (source !== this.#frame.contentWindow) return;
      if (data === "ready") {
        this.#isReady = true;
        listener.ready();
      } else if (data === "listening") listener.listening();
      else if (data === "leave") listener.left();
      else if (data === "drag") listener.dragged();
      else if (typeof data === "object") listener.moved(JSON.parse(data.cursor));
    });
    void attempt("The viewer cannot start", async () => {
      this.#frame.srcdoc = new TextDecoder().decode(await unpackPart("player-page"));
    });
  }

  show(playback: Playback): void {
    this.#post(JSON.stringify(playback));
  }

  tell(state: EditorState): void {
    this.#post({ editor: JSON.stringify(state) });
  }

  #post(message: string | { editor: string }): void {
    // A sandboxed frame has no origin to name.
    if (this.#isReady) this.#frame.contentWindow?.postMessage(message, "*");
  }
}
