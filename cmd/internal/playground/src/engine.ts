import { notify } from "./notices.ts";
import { parts, unpackPart } from "./parts.ts";
import type { FromWorker, Methods, ToWorker } from "./protocol.ts";

const script = URL.createObjectURL(new Blob([parts.worker], { type: "text/javascript" }));
const compiled = unpackPart("engine-wasm").then(WebAssembly.compile);

/** How many milliseconds an abandoned call has to end by itself. */
const grace = 500;

interface Call {
  message: ToWorker;
  resolve(json: string): void;
  reject(error: Error): void;
}

/** A worker with the engine and the language server. Several share one compiled module. */
export class Engine {
  onLanguage: (message: string) => void = () => {};

  #worker = this.#startWorker();
  readonly #waiting: Call[] = [];

  async call<Name extends keyof Methods>(
    method: Name,
    params: Methods[Name]["params"],
  ): Promise<Methods[Name]["result"]> {
    await this.#worker;
    const message: ToWorker = { kind: "call", method, params: JSON.stringify(params) };
    const answer = new Promise<string>((resolve, reject) => this.#waiting.push({ message, resolve, reject }));
    this.#post(message);
    return JSON.parse(await answer);
  }

  sendLanguage(message: string): void {
    this.#post({ kind: "language", message });
  }

  /**
   * Says that the call under way is no longer wanted. Unless it ends soon, it fails, and the later
   * calls go to a new worker, which has nothing of what the old one kept.
   */
  abandon(): void {
    const [unwanted] = this.#waiting;
    setTimeout(() => {
      if (!unwanted || this.#waiting[0] !== unwanted) return;
      this.terminate();
      this.#worker = this.#startWorker();
      this.#waiting.shift()?.reject(new Error("it was given up"));
      for (const { message } of this.#waiting) this.#post(message);
    }, grace);
  }

  /** Ends the worker, whatever it is doing. Calls that are under way are never answered. */
  terminate(): void {
    void this.#worker.then((worker) => worker.terminate());
  }

  async #startWorker(): Promise<Worker> {
    const worker = new Worker(script);
    worker.onmessage = (event: MessageEvent<FromWorker>) => this.#receive(event.data);
    worker.onerror = (event) => this.#receive({ kind: "stopped", message: event.message ?? "it could not start" });
    const start: ToWorker = { kind: "start", module: await compiled, contest: JSON.stringify(parts.contest) };
    worker.postMessage(start);
    return worker;
  }

  #post(message: ToWorker): void {
    void this.#worker.then((worker) => worker.postMessage(message));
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
