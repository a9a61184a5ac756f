// Taking in files and links. The user says what files are for, so nothing is replaced unasked.

import { toBase64 } from "../bytes.ts";
import { ask, type Content, labelled, messages, textField } from "../dialog.ts";
import { byId, element } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { attempt } from "../notices.ts";
import type { MapChoice, TeamFile, Unpacked } from "../protocol.ts";
import type { CurrentTeam } from "./current.ts";
import { acceptDrops, checkAmount, type Picked } from "./dropped.ts";
import { isLink } from "./link.ts";
import { openLink } from "./share.ts";
import { newID } from "./store.ts";
import { checkFiles } from "./team.ts";

export function offerOpening(current: CurrentTeam, engine: Engine): void {
  const receive = (read: () => Promise<Picked[]>): Promise<void> =>
    attempt("The files cannot be opened", async () => takeIn(current, engine, await read()));
  acceptDrops(receive);

  byId("open", HTMLButtonElement).onclick = async () => {
    const chooser = element("input", { id: "files", type: "file", multiple: true });
    chooser.onchange = () => {
      chooser.closest("dialog")?.close();
      void receive(async () => [...(chooser.files ?? [])].map((file) => ({ name: file.name, file })));
    };
    const link = textField("", (text) => (isLink(text) ? "" : "Paste a link that Share has made."));
    const content = [
      labelled("Robots, lists, includes, maps or a zip", chooser),
      "You can also drop those, or a folder, anywhere on the page.",
      labelled("Or a shared link", link),
    ];
    if (await ask("Open", content, "Open the link")) await openLink(current, engine, link.value);
  };
}

async function takeIn(current: CurrentTeam, engine: Engine, picked: Picked[]): Promise<void> {
  checkAmount(picked);
  const read = async ({ name, file }: Picked): Promise<{ name: string; data: string }> => ({
    name,
    data: toBase64(new Uint8Array(await file.arrayBuffer())),
  });
  const unpacked = await engine.call("unpack", await Promise.all(picked.map(read)));
  const { files = [], maps = [], notes = [] } = unpacked;
  if (files.length === 0 && maps.length === 0) {
    throw new Error(["there is no robot, list or map among them.", ...notes].join("\n"));
  }
  if (files.length > 0) await takeFiles(current, nameFor(picked, files), unpacked);
  if (maps.length > 0) await takeMap(current, maps, files.length > 0 ? [] : notes);
}

/** A team is named after its zip or folder, or else after its first robot. */
function nameFor(picked: Picked[], files: TeamFile[]): string {
  const tops = new Set(picked.map(({ name }) => name.replace(/\/.*/, "")));
  const [top = ""] = tops.size === 1 ? tops : files.map((file) => file.name);
  return top.replace(/(\.(rw[01i]|txt|zip))+$/i, "");
}

/** Puts files back into the folder that they came in, if a team has that folder or names it. */
function placeIn(team: TeamFile[], { files = [], folders = [] }: Unpacked): TeamFile[] {
  const isKnown = (path: string): boolean =>
    team.some(({ name, text }) => `${name} ${text}`.replaceAll("\\", "/").toLowerCase().includes(path.toLowerCase()));
  const folder = folders.map((_, i) => `${folders.slice(i).join("/")}/`).find(isKnown) ?? "";
  return files.map((file) => ({ ...file, name: folder + file.name }));
}

async function takeFiles(current: CurrentTeam, name: string, unpacked: Unpacked): Promise<void> {
  const { files = [], notes = [] } = unpacked;
  checkFiles(files);
  const added = placeIn(current.team.files, unpacked);
  const sameName = (a: TeamFile) => (b: TeamFile) => a.name.toLowerCase() === b.name.toLowerCase();
  const namesOf = (some: TeamFile[]): string => some.map((file) => file.name).join(", ");
  const replaced = current.team.files.filter((own) => added.some(sameName(own)));
  const content: Content[] = [namesOf(files), ...messages(notes)];
  if (replaced.length > 0) content.push(`Adding them to “${current.team.name}” would replace ${namesOf(replaced)}.`);

  switch (await ask(`What is “${name}” for?`, content, "Edit as a new team", "Fight against it", "Add to my team")) {
    case "Edit as a new team":
      return current.create(name, files);
    case "Fight against it": {
      const saved = newID();
      current.store.write(saved, { name: current.store.freeName(name), files, battle: current.starter.battle });
      return current.setBattle({ opponent: { saved } });
    }
    case "Add to my team": {
      const updated = current.team.files.map((own) => ({ ...(added.find(sameName(own)) ?? own), name: own.name }));
      const all = [...updated, ...added.filter((file) => !updated.some(sameName(file)))];
      checkFiles(all);
      return current.replaceFiles(all);
    }
  }
}

async function takeMap(current: CurrentTeam, maps: MapChoice[], notes: string[]): Promise<void> {
  const chooser = element("select", {}, ...maps.map((map) => element("option", {}, map.name)));
  const answer = await ask("Fight on a map", [labelled("Map", chooser), ...messages(notes)], "Fight on it");
  const map = maps[chooser.selectedIndex];
  if (answer && map) current.setBattle({ map });
}
