// The player runs in a frame, and is told by messages what to show, since a page
// from file:// cannot reach into one. It posts "ready" each time it loads, which it
// does again after WebGL's context is lost, and "leave" to give the keyboard back.

import { type Battle, league } from "./league";
import { create, element, offerReload, say } from "./page";

/** The player posts "ready" before its load event, but a browser may deliver the two in either order. */
const READY_WITHIN_MS = 2000;

export class Player {
  private readonly frame: HTMLIFrameElement;
  private readonly listening = new AbortController();
  private request = "";
  private loads = 0;
  private readies = 0;

  constructor(
    src: string,
    private readonly onLeave: () => void,
  ) {
    this.frame = create("iframe", { src, title: "The battle. Tab or Esc leaves it.", allowFullscreen: true });
    this.frame.addEventListener("load", () => this.expectReady());
    addEventListener("message", (event) => this.receive(event), { signal: this.listening.signal });
    element(".screen").append(this.frame);
  }

  get closed(): boolean {
    return !this.frame.isConnected;
  }

  play(battle: Battle): void {
    this.request = JSON.stringify({ match: { ...battle, conditions: league.maps[battle.map]?.conditions } });
    if (this.readies > 0) this.post();
  }

  focus(): void {
    this.frame.focus({ preventScroll: true });
  }

  close(): void {
    this.listening.abort();
    this.frame.remove();
  }

  private post(): void {
    this.frame.contentWindow?.postMessage(this.request, "*");
  }

  private receive(event: MessageEvent<unknown>): void {
    if (event.source !== this.frame.contentWindow) return;
    if (event.data === "leave") this.onLeave();
    if (event.data !== "ready") return;
    this.readies++;
    if (this.readies > 1) say("The player had to start again, as it does when the browser takes its graphics away.");
    this.post();
  }

  /** A frame has a load event for the server's error page too. */
  private expectReady(): void {
    this.loads++;
    const loads = this.loads;
    setTimeout(() => {
      if (this.closed || this.readies >= loads) return;
      this.close();
      say("The player could not be loaded.");
      offerReload();
    }, READY_WITHIN_MS);
  }
}
