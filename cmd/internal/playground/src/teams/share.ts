import { ask, labelled } from "../dialog.ts";
import { byId, element } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { attempt, notify } from "../notices.ts";
import type { MapChoice } from "../protocol.ts";
import type { CurrentTeam, Place } from "./current.ts";
import { decodeLink, encodeLink, isLink } from "./link.ts";
import type { Opponent } from "./team.ts";

/** Many chat programs cut a message at about this length. */
const longLink = 2000;

/** Opens a link's team as a draft, beside the reader's own. It reports whether it could. */
export async function openLink(current: CurrentTeam, engine: Engine, address: string): Promise<boolean> {
  let opened = false;
  await attempt("The link cannot be opened", async () => {
    const { team, place, conditions } = await decodeLink(address);
    const { map } = team.battle;
    if (conditions && conditions !== (await conditionsOn(engine, map))) {
      team.battle.map = { name: `a link's ${map.name} and rules`, conditions };
    }
    current.openDraft(team, place);
    notify("This team came from a link. If you change it, it is saved beside your own teams.", "draft");
    opened = true;
  });
  return opened;
}

/** A map that cannot be played on has none. The battle says why. */
function conditionsOn(engine: Engine, map: MapChoice): Promise<string | undefined> {
  return engine.call("conditions", map).catch(() => undefined);
}

/** Takes a link out of the address, once its team has been saved or left. */
export function leaveLink(): void {
  if (isLink(location.hash)) history.replaceState(null, "", location.href.replace(/#.*/, ""));
}

export function offerSharing(current: CurrentTeam, engine: Engine, place: () => Place): void {
  byId("share", HTMLButtonElement).onclick = () =>
    attempt("No link can be made", () => share(current, engine, place()));
}

async function share(current: CurrentTeam, engine: Engine, place: Place): Promise<void> {
  const { team } = current;
  const { name, files } = current.resolve(team.battle.opponent);
  const opponent: Opponent = files ? { name, files } : team.battle.opponent;
  const conditions = await conditionsOn(engine, team.battle.map);
  const link = await encodeLink({ team: { ...team, battle: { ...team.battle, opponent } }, place, conditions });

  const field = element("textarea", { id: "link", value: link, readOnly: true, rows: 4 });
  field.onfocus = () => field.select();
  const copy = element("button", { type: "button", className: "main" }, "Copy the link");
  copy.onclick = async () => {
    copy.textContent = (await copyField(field)) ? "Copied" : "Copy it with Ctrl+C";
  };
  const whose = files ? "the source of your team and of its opponent" : "your team's source";
  const notes = [`The link holds ${whose}, and this battle at tick ${place.tick}. Whoever has it can read all that.`];
  if (location.protocol === "file:") {
    notes.push(
      "It begins with this page's place on your disk. Others can paste it under Open, in their own playground.",
    );
  }
  if (link.length > longLink)
    notes.push(`It has ${link.length} characters, which is more than some chat programs take.`);
  await ask("Share", [labelled("Link", field), copy, ...notes]);
}

async function copyField(field: HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy"); // a page that is served without TLS has no other way
  }
}
