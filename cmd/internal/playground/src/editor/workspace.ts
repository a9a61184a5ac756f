import { type LSPClient, LSPPlugin, Workspace, type WorkspaceFile } from "@codemirror/lsp-client";
import type { EditorView } from "@codemirror/view";

/** The scheme is not file, so that the language server looks on no disk. */
const root = "rw1:/team/";

export function uriOf(name: string): string {
  return root + name.split("/").map(encodeURIComponent).join("/");
}

export function nameOf(uri: string): string {
  return decodeURIComponent(uri.slice(root.length));
}

/** A team's files as the language client sees them. Each has a view, whether or not that is in sight. */
export class TeamWorkspace extends Workspace {
  files: WorkspaceFile[] = [];
  #version = 0;

  constructor(
    client: LSPClient,
    private readonly show: (name: string) => void,
  ) {
    super(client);
  }

  syncFiles(): ReturnType<Workspace["syncFiles"]> {
    return this.files.flatMap((file) => {
      const view = file.getView();
      const plugin = view && LSPPlugin.get(view);
      if (!plugin || plugin.unsyncedChanges.empty) return [];
      const update = { file, prevDoc: file.doc, changes: plugin.unsyncedChanges };
      file.doc = view.state.doc;
      file.version = this.#nextVersion();
      plugin.clear();
      return [update];
    });
  }

  openFile(uri: string, languageId: string, view: EditorView): void {
    const file = { uri, languageId, version: this.#nextVersion(), doc: view.state.doc, getView: () => view };
    this.files.push(file);
    this.client.didOpen(file);
  }

  closeFile(uri: string): void {
    this.files = this.files.filter((file) => file.uri !== uri);
    this.client.didClose(uri);
  }

  override async displayFile(uri: string): Promise<EditorView | null> {
    this.show(nameOf(uri));
    return super.displayFile(uri);
  }

  #nextVersion(): number {
    this.#version++;
    return this.#version;
  }
}
