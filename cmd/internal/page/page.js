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
let showing = "";

// Ebiten reloads the page when WebGL's context is lost. The history entry carries the place across,
// or else a frame's name, since a sandboxed frame has no storage and loses its history's state.
/** @type {{bill?: string, place?: string} | null} */
let kept = null;
try {
  kept = parent === window ? history.state : JSON.parse(window.name);
} catch {
  // The frame has no name, or one that its page gave it.
}
if (kept) keep(null);

/**
 * @param {typeof kept} state
 * @returns {void}
 */
function keep(state) {
  try {
    if (parent === window) history.replaceState(state, "");
    else window.name = JSON.stringify(state);
  } catch (error) {
    console.warn("The place in the battle cannot be kept:", error);
  }
}

addEventListener("webglcontextlost", () => {
  if (showing) keep({ bill: showing === embedded("battle") ? undefined : showing, place: globalThis.rw1Place?.() });
}, true);

/**
 * @param {string} bill
 * @returns {string} the part that says which battle it is, and not where to start
 */
function battleOf(bill) {
  const { replay, match } = JSON.parse(bill) ?? {};
  return replay ?? JSON.stringify(match);
}

/**
 * @param {string} bill a battle as JSON, in the form of package bill
 * @param {boolean} [dropped]
 * @returns {Promise<void>}
 */
async function show(bill, dropped) {
  await started;
  globalThis.rw1KeptPlace = kept && battleOf(bill) === battleOf(kept.bill ?? embedded("battle")) ? kept.place : undefined;
  kept = null;
  /** @type {string} */
  const problem = globalThis.rw1Show(bill);
  if (problem) {
    if (!dropped) showing = ""; // a framing page has moved on from the battle before
    refuse(problem + (dropped && problem.startsWith("not a replay") ? onlyReplays : ""));
    return;
  }
  showing = bill;
  say("");
}

const onlyReplays =
  ".\nThis page has no compiler, so it opens only replays (.rw1r). To watch a robot or a list, name it to rw1view, " +
  "or drop it on the page that rw1view --playground FILE writes.";

/**
 * @param {unknown} reason
 * @returns {void}
 */
function refuse(reason) {
  fail(reason);
  if (!showing) return;
  message.append("\nClick, or press Esc, to go back.");
  focus();
}

let closedAt = -Infinity;
message.addEventListener("click", (event) => {
  if (!showing) return;
  closedAt = event.timeStamp;
  say("");
});

// The second half of a double click on a message is not meant for the player behind it.
addEventListener("pointerdown", (event) => event.timeStamp - closedAt < 500 && event.stopImmediatePropagation(), true);

// This comes before the player's listener, which must not act on keys behind a message.
addEventListener("keydown", (event) => {
  if (message.hidden || !showing) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") say("");
}, true);

addEventListener("message", (event) => {
  if (event.source === parent && typeof event.data === "string") show(event.data);
});

addEventListener("dragover", (event) => event.preventDefault());

// Capturing keeps the drop from Ebiten, which has no use for it.
addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  if (event.dataTransfer.files.length > 1) return refuse("several files were dropped" + onlyReplays);
  const mostToRead = 33 << 20; // enough for the player to see that it is over the limit
  const reader = new FileReader();
  reader.onload = () => show(JSON.stringify({ replay: String(reader.result).split("base64,")[1] }), true);
  reader.onerror = () => refuse(reader.error);
  reader.readAsDataURL(file.slice(0, mostToRead));
}, true);

if (embedded("battle") !== "null") show(kept?.bill ?? embedded("battle"));
else if (parent !== window) parent.postMessage("ready", "*");
