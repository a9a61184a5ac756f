import { type LogOutputChannel, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { type Launch, launchOf, tryLaunch } from "./launch";
import { findProgram, thisHost } from "./program";

// Other schemes, such as git, hold old versions of a file, whose errors would only be noise.
const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "rw1" }));

/** Runs at most one language server at a time. */
export class Server {
  private client: LanguageClient | undefined;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(private readonly log: LogOutputChannel) {}

  /** Starts the server with the current settings, in place of one that is running. */
  restart(): Promise<void> {
    return this.enqueue(async () => {
      await this.stopClient();
      await this.startClient();
    });
  }

  stop(): Promise<void> {
    return this.enqueue(() => this.stopClient());
  }

  /** A client cannot be stopped while it starts, so each task waits for the one before. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.lastTask.then(task);
    this.lastTask = Promise.allSettled([done]);
    return done;
  }

  private async startClient(): Promise<void> {
    const launch = configuredLaunch();
    this.log.info("Starting", launch.command, ...launch.args);
    await tryLaunch(launch);
    this.client = new LanguageClient("rw1", "RW1", launch, { documentSelector, outputChannel: this.log });
    await this.client.start();
  }

  private async stopClient(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // The client ends the process even if it does not answer, so a new one can start.
    await client?.dispose().catch((error: unknown) => this.log.warn("The server did not stop by itself:", error));
  }
}

function configuredLaunch(): Launch {
  const settings = workspace.getConfiguration("rw1");
  // Only the user's own value counts: a workspace must not choose what is run.
  const program = findProgram(settings.inspect("compilerPath")?.globalValue, thisHost());
  return launchOf(program, { strict: settings.get("strict"), defines: settings.get("defines") });
}
