// The extension only starts `rw1comp --lsp` and connects the editor to it. Every rule of the language is the server's.

import { ConfigurationTarget, commands, type ExtensionContext, window, workspace } from "vscode";
import { MissingProgramError } from "./program";
import { Server } from "./server";
import { withoutLinks } from "./text";

const restartCommand = "rw1.restartServer";

let server: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("RW1", { log: true });
  server = new Server(log);

  async function restart(): Promise<void> {
    try {
      await server?.restart();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      log.error(message);
      // This is not awaited, since the user may never answer.
      void offerRemedies(message, error instanceof MissingProgramError);
    }
  }

  context.subscriptions.push(
    log,
    commands.registerCommand(restartCommand, restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("rw1")) {
        await restart();
      }
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

async function offerRemedies(message: string, programIsMissing: boolean): Promise<void> {
  const locate = { title: "Locate rw1comp", run: locateProgram };
  const remedies = [
    ...(programIsMissing ? [locate] : []),
    { title: "Open Settings", run: () => commands.executeCommand("workbench.action.openSettings", "@ext:rw1g.rw1") },
    { title: "Try Again", run: () => commands.executeCommand(restartCommand) },
  ];
  const chosen = await window.showErrorMessage(withoutLinks(message), ...remedies);
  await chosen?.run();
}

async function locateProgram(): Promise<void> {
  const [file] = (await window.showOpenDialog({ title: "Locate rw1comp", openLabel: "Use This Program" })) ?? [];
  if (file === undefined) {
    return;
  }
  const settings = workspace.getConfiguration("rw1");
  // A change of the setting restarts the server, but the same value again is no change.
  if (settings.get("compilerPath") === file.fsPath) {
    await commands.executeCommand(restartCommand);
    return;
  }
  await settings.update("compilerPath", file.fsPath, ConfigurationTarget.Global);
}
