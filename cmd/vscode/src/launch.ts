// Builds the server's command line, and tries it.

import { execFile } from "node:child_process";
import { dirname } from "node:path";

/** The settings that become options. The editor does not enforce their schema, so they can hold any JSON. */
export interface CompilerSettings {
  strict: unknown;
  defines: unknown;
}

export interface Launch {
  command: string;
  args: string[];
  options: { cwd: string };
}

export function launchOf(program: string, { strict, defines }: CompilerSettings): Launch {
  if (typeof strict !== "boolean") {
    throw new Error("The setting rw1.strict must be true or false.");
  }
  const args = ["--lsp", ...(strict ? ["--strict"] : []), ...defineOptions(defines)];
  // The default is the workspace, where Windows would look for libraries.
  return { command: program, args, options: { cwd: dirname(program) } };
}

function defineOptions(defines: unknown): string[] {
  if (typeof defines !== "object" || defines === null || Array.isArray(defines)) {
    throw new Error('The setting rw1.defines must map names to texts, as in {"range": "3"}.');
  }
  return Object.entries(defines).map(([name, text]: [string, unknown]) => {
    if (name === "" || name.includes("=")) {
      throw new Error(`The setting rw1.defines has the name "${name}", but a name cannot be empty or contain "=".`);
    }
    if (typeof text !== "string" && typeof text !== "number") {
      throw new Error(`The setting rw1.defines must give "${name}" a text or a number.`);
    }
    return `--define=${name}=${text}`;
  });
}

const trialSeconds = 20;

const shortestSession = [
  { id: 1, method: "initialize", params: { capabilities: {} } },
  { id: 2, method: "shutdown" },
  { method: "exit" },
];

/**
 * Takes the server through the shortest session, and rejects with the program's own words if that fails. The language
 * client would start a failing server five times, report only that it crashed, and wait for ever for a silent one.
 */
export function tryLaunch({ command, args, options }: Launch): Promise<void> {
  return new Promise((resolve, reject) => {
    const limits = { timeout: trialSeconds * 1000, killSignal: "SIGKILL" } as const;
    const child = execFile(command, args, { ...options, ...limits }, (error, stdout, stderr) => {
      if (error === null && stdout.includes('"capabilities"')) {
        resolve();
        return;
      }
      const complaint = stderr.trim().split(/\r?\n/)[0];
      const systemError = typeof error?.code === "string" && error.message;
      const reason = complaint || systemError || "it did not answer. Check that it is rw1comp.";
      reject(new Error(`${command} did not start as a language server: ${reason}`));
    });
    // A program that ends without reading breaks the pipe, and the callback reports why it ended.
    child.stdin?.on("error", () => {});
    child.stdin?.end(shortestSession.map(frame).join(""));
  });
}

function frame(message: object): string {
  const body = JSON.stringify({ jsonrpc: "2.0", ...message });
  return `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
}
