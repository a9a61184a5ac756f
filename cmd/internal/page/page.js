"use strict";

const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/**
 * Covers the player with a message, or with "" uncovers it.
 * @param {string} text
 * @returns {void}
 */
function say(text) {
  message.textContent = text;
  message.hidden = text === "";
}

/**
 * @param {string} id
 * @returns {string} the text of a data element
 */
function embedded(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @returns {Promise<void>} settled once the player takes battles */
async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2");
  }
  const text = atob(embedded("wasm"));
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

  const go = new Go();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  globalThis.rw1Failed = fail;
  await new Promise((resolve) => {
    globalThis.rw1Started = resolve;
    go.run(instance);
  });
}

/**
 * @param {unknown} reason
 * @returns {void}
 */
function fail(reason) {
  say("The battle cannot be shown: " + (reason instanceof Error ? reason.message : reason));
}

const started = start();
started.catch(fail);

/**
 * @param {string} bill a battle as JSON, in the form of package bill
 * @returns {Promise<void>}
 */
async function show(bill) {
  await started;
  globalThis.rw1Show(bill);
}

addEventListener("message", (event) => {
  if (event.source === parent && typeof event.data === "string") show(event.data);
});

addEventListener("dragover", (event) => event.preventDefault());

// Capturing keeps the drop from Ebiten, which has no use for it.
addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const files = [...(event.dataTransfer?.files ?? [])];
  started.then(() => globalThis.rw1Drop(files));
}, true);

if (embedded("battle") !== "null") show(embedded("battle"));
else if (parent !== window) parent.postMessage("ready", "*");
