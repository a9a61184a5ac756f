// The controls that add, rename and delete a team's files.

import { ask, labelled, textField } from "../dialog.ts";
import { byId } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { notify } from "../notices.ts";
import type { TeamFile } from "../protocol.ts";
import type { CurrentTeam } from "./current.ts";
import { fileNameProblem, maxFiles } from "./team.ts";

export function offerFiles(current: CurrentTeam, editor: Editor): void {
  byId("new-file", HTMLButtonElement).onclick = () => addFile(current, editor);
  byId("edit-file", HTMLButtonElement).onclick = () => renameOrDelete(current, editor);
}

function nameField(name: string, others: TeamFile[]): HTMLInputElement {
  const taken = others.map((file) => file.name);
  return textField(name, (text) => fileNameProblem(text, taken));
}

async function addFile(current: CurrentTeam, editor: Editor): Promise<void> {
  if (current.team.files.length >= maxFiles) {
    notify(`A team can have at most ${maxFiles} files.`);
    return;
  }
  const field = nameField("", current.team.files);
  const help =
    "A robot's name ends in .rw1, and an include's in .rwi. A robot plays once a list, such as team.txt, names it.";
  if (!(await ask("Add a file", [labelled("Name", field), help], "Add"))) return;
  const name = field.value.trim();
  const exists = current.team.files.some((file) => file.name === name); // another tab may have added it meanwhile
  if (!exists) current.replaceFiles([...current.team.files, { name, text: "" }]);
  editor.goTo(name);
}

async function renameOrDelete(current: CurrentTeam, editor: Editor): Promise<void> {
  const name = editor.activeName;
  const others = (): TeamFile[] => current.team.files.filter((file) => file.name !== name);
  if (others().length === current.team.files.length) {
    await ask(name, ["This file is not one of the team's own, so it cannot be changed."]);
    return;
  }
  const field = nameField(name, others());
  const content = [labelled("Name", field), "Lists and includes that name this file are not changed."];
  const answer = await ask(
    "This file",
    content,
    "Rename",
    ...(others().length > 0 ? ["Delete the file" as const] : []),
  );
  if (answer === "Rename") {
    const newName = field.value.trim();
    current.replaceFiles(current.team.files.map((file) => (file.name === name ? { ...file, name: newName } : file)));
    editor.goTo(newName);
  } else if (answer && (await ask(`Delete ${name}?`, ["This cannot be undone."], "Delete")) && others().length > 0) {
    current.replaceFiles(others());
  }
}
