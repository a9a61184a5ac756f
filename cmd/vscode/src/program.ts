// Finds rw1comp. The open folder may hold strangers' files, so the result is always a full path that the user chose,
// and never depends on the working directory. The system's own search would not do: it follows relative entries of
// PATH, and on Windows it looks in the working directory first.

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

/** What the search needs to know of the machine. */
export interface Host {
  windows: boolean;
  home: string;
  /** The value of PATH. */
  searchPath: string;
  isProgram(path: string): boolean;
}

/** Says why there is no program to run, and what the user can do about it. */
export class MissingProgramError extends Error {}

export function thisHost(): Host {
  return { windows: process.platform === "win32", home: homedir(), searchPath: process.env.PATH ?? "", isProgram };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Returns the full path of rw1comp, given the value of rw1.compilerPath. */
export function findProgram(setting: unknown, host: Host): string {
  if (setting === undefined || setting === "") {
    return searchForProgram(host);
  }
  if (typeof setting !== "string") {
    throw new MissingProgramError("The setting rw1.compilerPath must be a string.");
  }
  return configuredProgram(setting, host);
}

function searchForProgram(host: Host): string {
  const paths = host.windows ? win32 : posix;
  const entries = host.searchPath.split(paths.delimiter);
  // `make install` may choose ~/.local/bin, which is often not on the PATH.
  const folders = host.windows ? entries.map(unquote) : [...entries, paths.join(host.home, ".local/bin")];
  const program = folders
    .filter((folder) => paths.isAbsolute(folder))
    .map((folder) => paths.join(folder, host.windows ? "rw1comp.exe" : "rw1comp"))
    .find((path) => host.isProgram(path));
  if (program === undefined) {
    throw new MissingProgramError(
      "rw1comp is not on your PATH, so robots get only highlighting. " +
        "Install it from a release archive or with 'make install', or show where it is.",
    );
  }
  return program;
}

function configuredProgram(setting: string, host: Host): string {
  const paths = host.windows ? win32 : posix;
  const path = unquote(setting).replace(/^~(?=[\\/])/, () => host.home);
  if (!paths.isAbsolute(path)) {
    throw new MissingProgramError(`The setting rw1.compilerPath must be a full path or empty, but it is ${setting}.`);
  }
  const candidates = host.windows ? [path, `${path}.exe`] : [path];
  const program = candidates.find((candidate) => host.isProgram(candidate));
  if (program === undefined) {
    throw new MissingProgramError(
      `The setting rw1.compilerPath names ${path}, which is not a program that can be run.`,
    );
  }
  return program;
}

/** Windows allows quotes around an entry of PATH, and its "Copy as path" adds them. */
function unquote(path: string): string {
  return path.replace(/^"(.*)"$/, "$1");
}
