// The controls that choose, make, rename and delete teams.

import { ask, labelled, textField } from "../dialog.ts";
import { byId, element, type Option, setOptions } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { attempt } from "../notices.ts";
import type { Catalog } from "../protocol.ts";
import type { CurrentTeam } from "./current.ts";

const chooser = byId("team", HTMLSelectElement);
const status = byId("saved", HTMLElement);

export function showTeams(current: CurrentTeam): void {
  const options: Option[] = current.store
    .list()
    .map(({ id, name }) => ({ value: id, text: name, group: "Your teams" }));
  if (current.isDraft) options.unshift({ value: current.id, text: current.team.name, group: "Not saved yet" });
  setOptions(chooser, options, current.id);

  const failed = current.store.isUnsaved(current.id);
  status.classList.toggle("bad", failed);
  if (failed) status.textContent = "Not saved";
  else status.textContent = current.isDraft ? "Saved once you edit it" : "Saved in this browser";
  document.title = `${current.team.name} · Robot Warfare 1`;
}

export function offerTeams(current: CurrentTeam, engine: Engine, catalog: Catalog): void {
  chooser.onchange = () => current.open(chooser.value);
  byId("new-team", HTMLButtonElement).onclick = () =>
    attempt("No team was made", () => makeTeam(current, engine, catalog));
  byId("edit-team", HTMLButtonElement).onclick = () => renameOrDelete(current);
}

async function makeTeam(current: CurrentTeam, engine: Engine, catalog: Catalog): Promise<void> {
  const own: Option[] = [
    { value: "starter", text: "the starter", group: "Your own", title: "A small robot with comments that explain it." },
    {
      value: "copy",
      text: `a copy of ${current.team.name}`,
      group: "Your own",
      title: "You can then fight the original.",
    },
  ];
  const bundled = catalog.opponents.map(({ name, title, group, about }) => ({
    value: name,
    text: title,
    group,
    title: about,
  }));
  const origin = element("select", { id: "origin" });
  const about = element("p", { className: "faint" });
  const describe = (): void => about.replaceChildren(origin.selectedOptions[0]?.title ?? "");
  setOptions(origin, [...own, ...bundled], "starter");
  origin.onchange = describe;
  describe();
  if (!(await ask("New team", [labelled("Start from", origin), about], "Open"))) return;

  const { name, files, battle } = current.team;
  const choice = catalog.opponents.find((opponent) => opponent.name === origin.value);
  if (choice) current.openDraft({ name: choice.title, files: await engine.call("bundled", choice.name), battle });
  else if (origin.value === "copy") current.create(name, files);
  else current.openDraft(current.starter);
}

async function renameOrDelete(current: CurrentTeam): Promise<void> {
  const { name } = current.team;
  const field = textField(name, (text) => (text ? "" : "Give the team a name."));
  const answer = await ask("This team", [labelled("Name", field)], "Rename", "Delete the team");
  if (answer === "Rename") current.rename(field.value.trim());
  if (answer !== "Delete the team") return;
  if (
    await ask(`Delete “${name}”?`, ["All its files are deleted from this browser. This cannot be undone."], "Delete")
  ) {
    current.remove();
  }
}
