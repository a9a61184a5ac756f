// Browsers have two ways to read a dropped folder. Chromium's entries fail in a page from
// file://, and its handles are missing in one that is served without TLS. The others have only entries.

export interface Folder {
  name: string;
  children(): AsyncIterable<File | Folder>;
}

interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>;
}

/** It must be called during the drop's event. */
export async function readItem(item: ItemWithHandle): Promise<File | Folder | null> {
  const entry = item.webkitGetAsEntry();
  if (!entry || !isFolderEntry(entry)) return item.getAsFile();
  const handle = await item.getAsFileSystemHandle?.();
  return handle?.kind === "directory" ? fromHandle(handle) : fromEntry(entry);
}

function fromHandle(folder: FileSystemDirectoryHandle): Folder {
  return {
    name: folder.name,
    async *children() {
      for await (const child of folder.values()) yield child.kind === "file" ? child.getFile() : fromHandle(child);
    },
  };
}

function fromEntry(folder: FileSystemDirectoryEntry): Folder {
  return {
    name: folder.name,
    async *children() {
      const reader = folder.createReader();
      const next = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let batch = await next(); batch.length > 0; batch = await next()) {
        for (const child of batch) {
          if (isFolderEntry(child)) yield fromEntry(child);
          else if (isFileEntry(child)) yield new Promise<File>((resolve, reject) => child.file(resolve, reject));
        }
      }
    },
  };
}

function isFileEntry(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolderEntry(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}
