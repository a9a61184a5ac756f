// Each team is one record in the browser's local storage, which is written at every change.
//
// Tabs cannot lock a record, so they use optimistic concurrency. Each write names the revision that
// it was made from. A tab that finds its record changed beneath it, before or just after it writes,
// saves its own team again under a new ID. Both versions are then kept.

import * as v from "valibot";
import { messageOf, notify, withdraw } from "../notices.ts";
import { type Team, teamSchema, tidyName } from "./team.ts";

const prefix = "rw1.playground.team.";
const version = 1;

const recordSchema = v.object({
  version: v.literal(version),
  revision: v.string(),
  base: v.nullable(v.string()),
  saved: v.number(),
  team: teamSchema,
});

type StoredRecord = v.InferOutput<typeof recordSchema>;

export interface Listed {
  id: string;
  name: string;
  saved: number;
}

/** What this tab last read or wrote of a record. */
interface Seen {
  text: string;
  revision: string;
  /** This tab wrote it, and no other is known to have built on it. */
  own: boolean;
}

/** It does not use randomUUID, which a page that is served without TLS lacks. */
export function newID(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

export class TeamStore {
  /** Is told when another tab has changed a record, and whether that overwrote this tab's work. */
  onChange: (id: string, overwritten: boolean) => void = () => {};

  readonly #seen = new Map<string, Seen>();
  /** The teams that storage has refused, which last until the page is closed. */
  readonly #unsaved = new Map<string, Team>();

  constructor() {
    addEventListener("storage", (event) => this.#notice(event));
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved.size > 0) event.preventDefault();
    });
  }

  /** Lists the teams in order of name. */
  list(): Listed[] {
    const teams = new Map<string, Listed>();
    for (const id of storedIDs()) {
      const record = parse(id, read(id));
      if (record) teams.set(id, { id, name: record.team.name, saved: record.saved });
    }
    for (const [id, { name }] of this.#unsaved) teams.set(id, { id, name, saved: Date.now() });
    return [...teams.values()].sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  }

  /** Returns a name that no team has yet. */
  freeName(wanted: string): string {
    const taken = new Set(this.list().map((team) => team.name));
    const tidy = tidyName(wanted);
    let name = tidy;
    for (let number = 2; taken.has(name); number++) name = `${tidyName(tidy.slice(0, 54))} ${number}`;
    return name;
  }

  /** Returns a team that is not going to be changed. */
  peek(id: string): Team | undefined {
    return this.#unsaved.get(id) ?? parse(id, read(id))?.team;
  }

  /** Returns a team, on whose stored revision later changes will be based. */
  open(id: string): Team | undefined {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id);
    const text = read(id);
    const record = parse(id, text);
    if (text !== null && record) this.#seen.set(id, { text, revision: record.revision, own: false });
    return record?.team;
  }

  /** Reports whether another tab has written a team since this one last read or wrote it. */
  isBehind(id: string): boolean {
    const text = read(id);
    return text !== null && text !== this.#seen.get(id)?.text;
  }

  isUnsaved(id: string): boolean {
    return this.#unsaved.has(id);
  }

  /** Writes a team, or else keeps it in memory and tells the user. The caller must have checked isBehind. */
  write(id: string, team: Team): void {
    const base = this.#seen.get(id)?.revision ?? null;
    const record: StoredRecord = { version, revision: newID(), base, saved: Date.now(), team };
    const text = JSON.stringify(record);
    try {
      localStorage.setItem(prefix + id, text);
    } catch (cause) {
      this.#unsaved.set(id, team);
      reportFailure(cause);
      return;
    }
    this.#seen.set(id, { text, revision: record.revision, own: true });
    this.forgetUnsaved(id);
  }

  forgetUnsaved(id: string): void {
    this.#unsaved.delete(id);
    if (this.#unsaved.size === 0) withdraw("storage");
  }

  /** Deletes a team, and tries again to save any that there was no room for. */
  remove(id: string): void {
    if (read(id) !== null) localStorage.removeItem(prefix + id);
    this.forgetUnsaved(id);
    for (const [waiting, team] of [...this.#unsaved]) {
      if (!this.isBehind(waiting)) this.write(waiting, team);
    }
  }

  #notice({ key, newValue }: StorageEvent): void {
    if (key !== null && !key.startsWith(prefix)) return;
    const id = key?.slice(prefix.length) ?? "";
    const seen = this.#seen.get(id);
    const overwritten = seen?.own === true && newValue !== null && parse(id, newValue)?.base !== seen.revision;
    if (seen) seen.own = false;
    this.onChange(id, overwritten);
  }
}

function storedIDs(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch (cause) {
    reportFailure(cause);
    return [];
  }
}

function read(id: string): string | null {
  try {
    return localStorage.getItem(prefix + id);
  } catch {
    return null; // listing and writing report that storage is forbidden
  }
}

const reportedUnreadable = new Set<string>();

/** A record that cannot be read is reported once, and is never overwritten or deleted. */
function parse(id: string, text: string | null): StoredRecord | undefined {
  if (text === null) return undefined;
  let stored: unknown;
  try {
    stored = JSON.parse(text);
    return v.parse(recordSchema, stored);
  } catch {
    const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), stored);
    const reason = isNewer ? "was saved by a newer release, which can open it" : "is damaged";
    if (!reportedUnreadable.has(id)) notify(`A team in this browser ${reason}. It has been left as it is.`);
    reportedUnreadable.add(id);
    return undefined;
  }
}

function reportFailure(cause: unknown): void {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  const reason = isFull
    ? "The browser's storage is full. Deleting a team makes room."
    : `The browser does not let this page store anything (${messageOf(cause)}).`;
  notify(`Your work is not being saved. ${reason} Use Download to keep a copy.`, "storage");
}
