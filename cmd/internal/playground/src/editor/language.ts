import { setDiagnostics } from "@codemirror/lint";
import {
  findReferencesKeymap,
  hoverTooltips,
  jumpToDefinitionKeymap,
  LSPClient,
  LSPPlugin,
  renameKeymap,
  serverCompletion,
  signatureHelp,
} from "@codemirror/lsp-client";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import DOMPurify from "dompurify";
import type * as lsp from "vscode-languageserver-protocol";
import { coalesce } from "../coalesce.ts";
import { Engine } from "../engine.ts";
import { colour, colours } from "./colours.ts";
import { nameOf, TeamWorkspace, uriOf } from "./workspace.ts";

/** An error or a warning of the compiler. */
export interface Finding {
  file: string;
  line: number;
  column: number;
  isError: boolean;
  message: string;
}

export interface LanguageListener {
  found(findings: Finding[]): void;
  /** Asks for a file to be brought into sight. */
  show(name: string): void;
  active(): EditorView | undefined;
}

const errorSeverity = 1;

/** The server's own help is Markdown. What comes from a robot is plain text, and gets no link or picture even so. */
function sanitizeHTML(html: string): string {
  const tags = ["p", "br", "hr", "b", "strong", "em", "code", "pre", "ul", "ol", "li"];
  return DOMPurify.sanitize(html, { ALLOWED_TAGS: tags, ALLOWED_ATTR: [] });
}

/** A language server for one team, in a worker of its own, so that no team can leave it busy for the next. */
export class Language {
  /** Tells the server of the latest edits soon, and colours the file that is in sight. */
  readonly refresh = coalesce(10, () => this.#refresh());

  readonly #engine = new Engine();
  readonly #client: LSPClient;
  readonly #findings = new Map<string, Finding[]>();

  constructor(private readonly listener: LanguageListener) {
    this.#client = new LSPClient({
      workspace: (client) => new TeamWorkspace(client, listener.show),
      timeout: 120_000, // a slow tablet may still be compiling the wasm
      sanitizeHTML,
      notificationHandlers: { "textDocument/publishDiagnostics": (_, params) => this.#publish(params) },
      extensions: [{ clientCapabilities: { textDocument: { semanticTokens: { augmentsSyntaxTokens: false } } } }],
    });
    this.#client.connect({
      send: (message) => this.#engine.sendLanguage(message),
      subscribe: (handler) => {
        this.#engine.onLanguage = handler;
      },
      unsubscribe: () => {},
    });
  }

  /** Returns what connects a file's view to the server. Any file can be included, but only a source is edited with its help. */
  connect(name: string, isSource: boolean): Extension {
    const plugin = this.#client.plugin(uriOf(name), /\.rw1(\.txt)?$/i.test(name) ? "rw1" : "rw1-include");
    const keys = keymap.of([...renameKeymap, ...jumpToDefinitionKeymap, ...findReferencesKeymap]);
    return isSource ? [plugin, colours, serverCompletion(), hoverTooltips(), signatureHelp(), keys] : plugin;
  }

  stop(): void {
    this.#engine.terminate();
    this.#engine.onLanguage = () => {};
  }

  async #refresh(): Promise<void> {
    await this.#client.initializing;
    this.#client.sync();
    const view = this.listener.active();
    const plugin = view && LSPPlugin.get(view);
    if (!plugin || !view.state.field(colours, false)) return;
    const text = plugin.syncedDoc;
    const tokens = await this.#client.request<lsp.SemanticTokensParams, lsp.SemanticTokens | null>(
      "textDocument/semanticTokens/full",
      { textDocument: { uri: plugin.uri } },
    );
    const legend = this.#client.serverCapabilities?.semanticTokensProvider?.legend;
    // If a later text has been sent meanwhile, another refresh is on its way.
    if (tokens && legend && plugin.syncedDoc === text) {
      view.dispatch({ effects: colour(tokens.data, legend, text, plugin.unsyncedChanges) });
    }
  }

  #publish({ uri, diagnostics }: lsp.PublishDiagnosticsParams): boolean {
    const file = nameOf(uri);
    const findings = diagnostics.map(({ range: { start }, severity, message }): Finding => {
      const text = typeof message === "string" ? message : message.value;
      return {
        file,
        line: start.line + 1,
        column: start.character,
        isError: severity === errorSeverity,
        message: text,
      };
    });
    this.#findings.set(uri, findings);
    this.listener.found([...this.#findings.values()].flat());

    const view = this.#client.workspace.getFile(uri)?.getView();
    const plugin = view && LSPPlugin.get(view);
    if (!plugin) return true;
    const offset = (at: lsp.Position): number => plugin.unsyncedChanges.mapPos(offsetIn(plugin.syncedDoc, at));
    const underlined = diagnostics.map(({ range }, i) => ({
      from: offset(range.start),
      to: offset(range.end),
      severity: findings[i]?.isError ? ("error" as const) : ("warning" as const),
      message: findings[i]?.message ?? "",
    }));
    view.dispatch(setDiagnostics(view.state, underlined));
    return true;
  }
}

/** The server's answer can be about an earlier text, so a position may lie outside this one. */
export function offsetIn(text: Text, { line, character }: lsp.Position): number {
  const { from, to } = text.line(Math.min(Math.max(line + 1, 1), text.lines));
  return Math.min(from + character, to);
}
