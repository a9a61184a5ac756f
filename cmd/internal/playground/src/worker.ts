// A worker, which runs the engine's wasm. Go's own runtime script comes before this one.

import type { FromWorker, ToWorker } from "./protocol.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare function rw1Call(method: string, params: string): [result: string, error: null] | [result: null, error: string];
declare function rw1Language(message: string): void;

function answer(message: FromWorker): void {
  postMessage(message);
}

function stop(cause: unknown): void {
  answer({ kind: "stopped", message: String(cause) });
}

async function start(module: WebAssembly.Module, contest: string): Promise<void> {
  const rw1Answer = (message: string): void => answer({ kind: "language", message });
  Object.assign(globalThis, { rw1Contest: contest, rw1Answer });
  const go = new Go();
  // Go's main has made its functions by the time that run returns, and ends only if it crashes.
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(() => stop("it has crashed"), stop);
}

async function handle(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "start":
      return start(message.module, message.contest);
    case "language":
      return rw1Language(message.message);
    case "call": {
      const [json, error] = rw1Call(message.method, message.params);
      return answer(error === null ? { kind: "result", json } : { kind: "error", message: error });
    }
  }
}

let handled = Promise.resolve();
addEventListener("message", (event: MessageEvent<ToWorker>) => {
  handled = handled.then(() => handle(event.data)).catch(stop);
});
