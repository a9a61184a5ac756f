// Files as they come from the user's disk, by a drop or from the file chooser.

import { byId } from "../dom.ts";
import { type Folder, readItem } from "./folders.ts";

/** These bound what is read into memory. The engine then bounds what zips unpack to. */
const maxDroppedFiles = 500;
const maxDroppedBytes = 16 << 20;

export interface Picked {
  /** With the folders that were dropped, and forward slashes. */
  name: string;
  file: File;
}

export function checkAmount(picked: Picked[]): void {
  if (picked.length > maxDroppedFiles) throw new Error(`there are more than the limit of ${maxDroppedFiles} files`);
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > maxDroppedBytes) {
    throw new Error(`they are over the limit of ${maxDroppedBytes >> 20} MiB`);
  }
}

const cover = byId("drop", HTMLElement);

/** Covers the page, so that the viewer's frame cannot take the drop. */
export function expectDrop(): void {
  cover.hidden = false;
}

/** Calls receive with a function that reads what was dropped. */
export function acceptDrops(receive: (read: () => Promise<Picked[]>) => void): void {
  const whenFiles = (handle: (data: DataTransfer) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste them
    handle(event.dataTransfer);
  };
  const drop = (data: DataTransfer): void => {
    cover.hidden = true;
    const dropped = [...data.items].filter((item) => item.kind === "file").map(readItem);
    receive(() => gather(dropped));
  };
  addEventListener("dragenter", whenFiles(expectDrop), true);
  addEventListener("dragover", whenFiles(expectDrop), true);
  addEventListener("drop", whenFiles(drop), true);
  cover.ondragleave = () => {
    cover.hidden = true;
  };
  cover.onpointermove = () => {
    cover.hidden = true; // no drag sends this, so the drag has ended unseen
  };
}

async function gather(dropped: Promise<File | Folder | null>[]): Promise<Picked[]> {
  const picked: Picked[] = [];
  async function add(item: File | Folder, prefix: string): Promise<void> {
    if (item instanceof File) {
      picked.push({ name: prefix + item.name, file: item });
      checkAmount(picked);
      return;
    }
    for await (const child of item.children()) {
      // What is hidden, such as .git, is no part of a team, and could pass the limits.
      if (!child.name.startsWith(".")) await add(child, `${prefix}${item.name}/`);
    }
  }
  for (const item of await Promise.all(dropped)) {
    if (item) await add(item, "");
  }
  return picked;
}
