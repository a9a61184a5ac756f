import assert from "node:assert/strict";
import { test } from "node:test";
import { type Launch, launchOf, tryLaunch } from "./launch";

const defaults = { strict: false, defines: {} };

/** Runs a script in place of the server. */
function script(source: string): Launch {
  return { ...launchOf(process.execPath, defaults), args: ["-e", source] };
}

test("the server runs in its own folder", () => {
  const want = { command: "/opt/rw1/rw1comp", args: ["--lsp"], options: { cwd: "/opt/rw1" } };
  assert.deepEqual(launchOf("/opt/rw1/rw1comp", defaults), want);
});

test("each define is one argument, whatever it holds", () => {
  const defines = { range: 3, sum: "a + b", empty: "", "--new": "a=b" };
  assert.deepEqual(launchOf("/rw1comp", { strict: true, defines }).args, [
    "--lsp",
    "--strict",
    "--define=range=3",
    "--define=sum=a + b",
    "--define=empty=",
    "--define=--new=a=b",
  ]);
});

test("a setting of the wrong shape is named", () => {
  assert.throws(() => launchOf("/rw1comp", { ...defaults, strict: "false" }), /rw1\.strict/);
  for (const defines of [null, "a=1", ["a=1"], { a: true }, { a: {} }, { "": "1" }, { "a=b": "1" }]) {
    assert.throws(() => launchOf("/rw1comp", { ...defaults, defines }), /rw1\.defines/, JSON.stringify(defines));
  }
});

test("the trial passes if the program answers", async () => {
  await assert.doesNotReject(tryLaunch(script("process.stdin.pipe(process.stdout)")));
});

test("the trial says why it failed", async () => {
  const refusing = script("console.error('bad option\\nSee the help.'); process.exitCode = 2");
  await assert.rejects(tryLaunch(refusing), /language server: bad option$/);
  await assert.rejects(tryLaunch(script("")), /did not answer/);
  await assert.rejects(tryLaunch(launchOf(`${process.execPath}-absent`, defaults)), /ENOENT/);
});
