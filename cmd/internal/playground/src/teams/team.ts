// A team as it is stored and shared. Version 1 of the stored record and of the link both hold this
// form, so a change to it needs a new version of each, and a migration.

import * as v from "valibot";
import type { TeamFile } from "../protocol.ts";

/** The limits of what is taken in. What the user has typed is kept whatever its size. */
export const maxFiles = 50;
export const maxSize = 4 << 20;
const maxName = 60;

const fileSchema = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => fileNameProblem(name, []) === "", "a file's name is not allowed"),
  ),
  text: v.string(),
  bytecode: v.optional(v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]*={0,2}$/))),
});

const filesSchema = v.pipe(
  v.array(fileSchema),
  v.minLength(1, "a team has no files"),
  v.check((files) => new Set(files.map((file) => file.name)).size === files.length, "two files have one name"),
);

const nameSchema = v.pipe(v.string(), v.transform(tidyName));

export const teamSchema = v.object({
  name: nameSchema,
  files: filesSchema,
  battle: v.object({
    opponent: v.union([
      v.object({ bundled: v.string() }),
      v.object({ saved: v.string() }), // the ID of another team in this browser
      v.object({ name: nameSchema, files: filesSchema }),
    ]),
    map: v.object({ name: v.string(), text: v.optional(v.string()), conditions: v.optional(v.string()) }),
    seed: v.string(),
    second: v.boolean(),
  }),
});

export type Team = v.InferOutput<typeof teamSchema>;
export type Setting = Team["battle"];
export type Opponent = Setting["opponent"];

/** Returns a name that is short, has no control characters, and is not empty. */
export function tidyName(name: string): string {
  const letters = [
    ...name
      .slice(0, 4 * maxName)
      .toWellFormed()
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")
      .trim(),
  ];
  return letters.slice(0, maxName).join("").trim() || "Team";
}

/** Says why a file cannot have a name beside some others, or returns "". */
export function fileNameProblem(name: string, others: string[]): string {
  if (name.length > 255 || !name.isWellFormed() || /[\\\p{Cc}]/u.test(name)) {
    return "A name can have up to 255 characters, and no backslash or control character.";
  }
  if (name.split("/").some((part) => part === "" || part.startsWith("."))) {
    return "A name cannot be empty, or begin with a dot or a slash.";
  }
  const taken = others.some((other) => other.toLowerCase() === name.toLowerCase());
  return taken ? "The team already has a file of that name." : "";
}

/** Throws unless some files are within the limits, and could be stored and opened again. */
export function checkFiles(files: TeamFile[]): void {
  if (files.length > maxFiles) throw new Error(`${files.length} files are over the limit of ${maxFiles} in a team`);
  const size = files.reduce((sum, file) => sum + file.text.length + (file.bytecode?.length ?? 0), 0);
  if (size > maxSize) throw new Error(`the files are over the limit of ${maxSize >> 20} MiB in a team`);
  for (const { name } of files) {
    const problem = fileNameProblem(name, []);
    if (problem) throw new Error(`${JSON.stringify(name)} cannot be a file's name. ${problem}`);
  }
}
