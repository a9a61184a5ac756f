// What package playground puts in the page.

import { type Bytes, transform } from "./bytes.ts";
import { byId } from "./dom.ts";

interface Parts {
  worker: string;
  contest: { title: string } | null;
}

export const parts: Parts = JSON.parse(byId("parts", HTMLScriptElement).text);

/** Returns one of the large parts, which are gzipped. */
export function unpackPart(id: "engine-wasm" | "player-page"): Promise<Bytes> {
  return transform(fromSeptets(byId(id, HTMLScriptElement).text), new DecompressionStream("gzip"));
}

/** Joins the low seven bits of each character. */
function fromSeptets(text: string): Bytes {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  let pending = 0;
  let bits = 0;
  let filled = 0;
  for (let i = 0; i < text.length; i++) {
    pending = (pending << 7) | (text.charCodeAt(i) & 0x7f);
    bits += 7;
    if (bits < 8) continue;
    bits -= 8;
    bytes[filled] = pending >> bits;
    filled++;
  }
  return bytes;
}
