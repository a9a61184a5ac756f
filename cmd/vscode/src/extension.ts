// The extension only starts `rw1comp --lsp` and connects the editor to it. Every rule of the language is the server's.

import { homedir } from "node:os";
import { ConfigurationTarget, commands, type ExtensionContext, Uri, window, workspace } from "vscode";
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
  const configure = { title: "Open Settings", run: openSettings };
  const retry = { title: "Try Again", run: () => commands.executeCommand(restartCommand) };
  // The editor highlights the first button.
  const remedies = programIsMissing ? [locate, configure, retry] : [configure, locate, retry];
  const chosen = await window.showErrorMessage(withoutLinks(message), ...remedies);
  await chosen?.run();
}

async function openSettings(): Promise<void> {
  await commands.executeCommand("workbench.action.openSettings", "@ext:rw1g.rw1");
}

async function locateProgram(): Promise<void> {
  // The dialog would otherwise open in the workspace, and offer a stranger's file named rw1comp.
  const dialog = { title: "Locate rw1comp", openLabel: "Use This Program", defaultUri: Uri.file(homedir()) };
  const [file] = (await window.showOpenDialog(dialog)) ?? [];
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
