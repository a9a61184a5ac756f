import { coalesce } from "../coalesce.ts";
import { notify } from "../notices.ts";
import type { Side, TeamFile } from "../protocol.ts";
import { newID, TeamStore } from "./store.ts";
import type { Opponent, Setting, Team } from "./team.ts";

/** Where a battle opens. */
export interface Place {
  tick: number;
  robot: number;
}

export interface TeamListener {
  /** Another team has been opened. */
  opened(place?: Place): void;
  /** The team's files or its battle have been changed, other than by typing. */
  replaced(): void;
  /** A team's name, or whether it is saved, may have changed. */
  listChanged(): void;
}

const tabKey = "rw1.playground.open";

/**
 * The team that is open in this tab. A team that comes from the page itself or from a link is
 * only a draft, which is stored when its files are first changed.
 */
export class CurrentTeam {
  readonly store = new TeamStore();
  listener: TeamListener | undefined;

  #id = newID();
  #team: Team;
  #isDraft = true;

  constructor(readonly starter: Team) {
    this.#team = starter;
    const catchUp = coalesce(300, async () => this.#catchUp());
    this.store.onChange = (id, overwritten) => {
      if (id === this.#id && overwritten) this.#saveAsCopy();
      catchUp();
    };
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => this.#catchUp());
  }

  get id(): string {
    return this.#id;
  }

  get team(): Team {
    return this.#team;
  }

  get isDraft(): boolean {
    return this.#isDraft;
  }

  /** Opens the team that this tab had, or else the latest one, or else the starter. */
  resume(): void {
    const teams = this.store.list().sort((a, b) => b.saved - a.saved);
    const chosen = teams.find((team) => team.id === rememberedID()) ?? teams[0];
    if (chosen) this.open(chosen.id);
    else this.openDraft(this.starter);
  }

  open(id: string): void {
    const team = this.store.open(id);
    if (!team) {
      this.listener?.listChanged();
      return;
    }
    this.#become(id, team, false);
    this.listener?.opened();
  }

  openDraft(team: Team, place?: Place): void {
    this.#become(newID(), { ...team, name: this.store.freeName(team.name) }, true);
    this.listener?.opened(place);
  }

  /** Opens some files as a new team that is stored at once, with the battle of the current one. */
  create(name: string, files: TeamFile[]): void {
    this.openDraft({ name, files, battle: this.#team.battle });
    this.#save();
  }

  /** Records what has been typed. */
  edit(files: TeamFile[]): void {
    this.#team = { ...this.#team, files };
    this.#save();
  }

  replaceFiles(files: TeamFile[]): void {
    this.edit(files);
    this.listener?.replaced();
  }

  rename(name: string): void {
    if (name === this.#team.name) return;
    this.#team = { ...this.#team, name: this.store.freeName(name) };
    this.#save();
    this.listener?.listChanged();
    this.listener?.replaced();
  }

  setBattle(changes: Partial<Setting>): void {
    this.#team = { ...this.#team, battle: { ...this.#team.battle, ...changes } };
    if (!this.#isDraft) this.#save();
    this.listener?.replaced();
  }

  remove(): void {
    this.store.remove(this.#id);
    this.resume();
  }

  /** Returns an opponent with its files, if it is not bundled. */
  resolve(opponent: Opponent): Side {
    if ("bundled" in opponent) return { name: opponent.bundled, bundled: opponent.bundled };
    if ("files" in opponent) return opponent;
    const team = opponent.saved === this.#id ? this.#team : this.store.peek(opponent.saved);
    if (!team) throw new Error("the opponent has been deleted; choose another");
    return { name: team.name, files: team.files };
  }

  #become(id: string, team: Team, isDraft: boolean): void {
    this.#id = id;
    this.#team = team;
    this.#isDraft = isDraft;
    if (!isDraft) remember(id);
  }

  #save(): void {
    if (this.store.isBehind(this.#id)) {
      this.#saveAsCopy();
      return;
    }
    const wasSaved = !this.#isDraft && !this.store.isUnsaved(this.#id);
    this.#become(this.#id, this.#team, false);
    this.store.write(this.#id, this.#team);
    if (!wasSaved || this.store.isUnsaved(this.#id)) this.listener?.listChanged();
  }

  #saveAsCopy(): void {
    const { name } = this.#team;
    this.store.forgetUnsaved(this.#id);
    this.#become(newID(), { ...this.#team, name: this.store.freeName(name) }, true);
    this.#save();
    notify(`Another tab changed “${name}” too. Both versions are kept, and this one is now “${this.#team.name}”.`);
  }

  /** Follows what another tab has written. A hidden tab waits until it is seen. */
  #catchUp(): void {
    if (document.hidden) return;
    const isStored = !this.#isDraft && !this.store.isUnsaved(this.#id);
    if (isStored && this.store.isBehind(this.#id)) {
      this.#team = this.store.open(this.#id) ?? this.#team;
      this.listener?.replaced();
    } else if (isStored && !this.store.peek(this.#id)) {
      this.#isDraft = true;
      notify(`“${this.#team.name}” was deleted in another tab. It is saved again if you change it here.`);
    }
    this.listener?.listChanged();
  }
}

function remember(id: string): void {
  try {
    sessionStorage.setItem(tabKey, id);
  } catch {
    // A reload then opens the latest team.
  }
}

function rememberedID(): string | null {
  try {
    return sessionStorage.getItem(tabKey);
  } catch {
    return null;
  }
}
