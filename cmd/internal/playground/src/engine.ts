import { notify } from "./notices.ts";
import { parts, unpackPart } from "./parts.ts";
import type { FromWorker, Methods, ToWorker } from "./protocol.ts";

const script = URL.createObjectURL(new Blob([parts.worker], { type: "text/javascript" }));
const compiled = unpackPart("engine-wasm").then(WebAssembly.compile);

/** A worker with the engine and the language server. Several share one compiled module. */
export class Engine {
  onLanguage: (message: string) => void = () => {};

  readonly #worker = new Worker(script);
  readonly #started: Promise<void>;
  readonly #waiting: { resolve(json: string): void; reject(error: Error): void }[] = [];

  constructor() {
    this.#worker.onmessage = (event: MessageEvent<FromWorker>) => this.#receive(event.data);
    this.#worker.onerror = (event) =>
      this.#receive({ kind: "stopped", message: event.message ?? "it could not start" });
    const contest = JSON.stringify(parts.contest);
    this.#started = compiled.then((module) => this.#post({ kind: "start", module, contest }));
  }

  async call<Name extends keyof Methods>(
    method: Name,
    params: Methods[Name]["params"],
  ): Promise<Methods[Name]["result"]> {
    await this.#started;
    const answer = new Promise<string>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    this.#post({ kind: "call", method, params: JSON.stringify(params) });
    return JSON.parse(await answer);
  }

  sendLanguage(message: string): void {
    void this.#started.then(() => this.#post({ kind: "language", message }));
  }

  /** Ends the worker, whatever it is doing. Calls that are under way are never answered. */
  terminate(): void {
    this.#worker.terminate();
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    switch (message.kind) {
      case "language":
        this.onLanguage(message.message);
        break;
      case "result":
        this.#waiting.shift()?.resolve(message.json);
        break;
      case "error":
        this.#waiting.shift()?.reject(new Error(message.message));
        break;
      case "stopped":
        notify(`The game's engine has stopped: ${message.message}. Reload the page to go on.`, "engine");
        for (const call of this.#waiting.splice(0)) call.reject(new Error("the engine has stopped"));
    }
  }
}
