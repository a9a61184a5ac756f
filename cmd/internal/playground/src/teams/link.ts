// A link carries a team and its battle in its fragment, which a browser sends to no server:
// #team=VERSION.DATA, where DATA is JSON, compressed as zlib, in base64url.

import * as v from "valibot";
import { fromBase64, toBase64, transform } from "../bytes.ts";
import { checkFiles, maxSize, teamSchema } from "./team.ts";

const marker = "#team=";
const version = 1;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(1 << 30));
const sharedSchema = v.object({
  team: teamSchema,
  place: v.object({ tick: whole, robot: whole }),
  conditions: v.optional(v.string()),
});

export type Shared = v.InferOutput<typeof sharedSchema>;

export function isLink(address: string): boolean {
  return address.includes(marker);
}

export async function encodeLink(shared: Shared): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(shared));
  if (json.length > maxSize) throw new Error("the team is too large for a link; download it instead");
  const data = toBase64(await transform(json, new CompressionStream("deflate")));
  const urlSafe = data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.replace(/[?#].*/, "")}${marker}${version}.${urlSafe}`;
}

export async function decodeLink(address: string): Promise<Shared> {
  // Mail programs break a long link into lines.
  const fragment = address.slice(address.indexOf(marker) + marker.length).replace(/\s|%20|%0A|%0D/gi, "");
  const [, given = "", data = ""] = /^(\d{1,9})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(given) > version) throw new Error("it was made by a newer release");
  const parsed = v.safeParse(sharedSchema, await decodeData(data));
  if (Number(given) !== version || !parsed.success) throw new Error("it does not hold a team");
  const { files, battle } = parsed.output.team;
  checkFiles(files);
  if ("saved" in battle.opponent) throw new Error("it names an opponent that it does not hold");
  if ("files" in battle.opponent) checkFiles(battle.opponent.files);
  return parsed.output;
}

async function decodeData(data: string): Promise<unknown> {
  try {
    const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await transform(packed, new DecompressionStream("deflate"), maxSize);
    return JSON.parse(new TextDecoder().decode(json));
  } catch (cause) {
    throw cause instanceof RangeError ? cause : new Error("it is damaged, or was cut short");
  }
}
