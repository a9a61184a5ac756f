import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import manifest from "../package.json";
import { findProgram, type Host, MissingProgramError, thisHost } from "./program";

function unix(searchPath: string, ...programs: string[]): Host {
  return { windows: false, home: "/home/me", searchPath, isProgram: (path) => programs.includes(path) };
}

function windows(searchPath: string, ...programs: string[]): Host {
  return { ...unix(searchPath, ...programs), windows: true, home: "C:\\Users\\me" };
}

function assertMissing(setting: unknown, host: Host, message: RegExp): void {
  assert.throws(
    () => findProgram(setting, host),
    (error) => error instanceof MissingProgramError && message.test(error.message),
  );
}

test("the first program on the PATH is chosen", () => {
  assert.equal(findProgram("", unix("/a:/b:/c", "/c/rw1comp", "/b/rw1comp")), "/b/rw1comp");
  assert.equal(findProgram(undefined, windows('C:\\a;"C:\\b c"', "C:\\b c\\rw1comp.exe")), "C:\\b c\\rw1comp.exe");
});

test("the folder of make install comes after the PATH", () => {
  const installed = "/home/me/.local/bin/rw1comp";
  assert.equal(findProgram("", unix("/a", installed)), installed);
  assert.equal(findProgram("", unix("/a", installed, "/a/rw1comp")), "/a/rw1comp");
});

test("a program in the working directory is never chosen", () => {
  const isProgram = (path: string) => !path.startsWith("/");
  for (const host of [unix(":.:bin:./bin:~/bin"), windows(';.;bin;"bin";C:bin')]) {
    assertMissing("", { ...host, isProgram }, /not on your PATH/);
    for (const setting of ["rw1comp", "./rw1comp", "bin/rw1comp", "C:rw1comp", "~rw1comp"]) {
      assertMissing(setting, { ...host, isProgram }, /must be a full path/);
    }
  }
});

test("a workspace cannot set the program", () => {
  assert.equal(manifest.contributes.configuration.properties["rw1.compilerPath"].scope, "machine");
});

test("the setting wins over the PATH", () => {
  const host = unix("/a", "/a/rw1comp", "/opt/rw1comp", "/home/me/rw1/rw1comp");
  assert.equal(findProgram("/opt/rw1comp", host), "/opt/rw1comp");
  assert.equal(findProgram("~/rw1/rw1comp", host), "/home/me/rw1/rw1comp");
  assertMissing("/gone/rw1comp", host, /names \/gone\/rw1comp/);
  assertMissing(7, host, /must be a string/);
});

test("on Windows the setting may have quotes and may lack .exe", () => {
  const program = "C:\\Users\\me\\rw1comp.exe";
  for (const setting of [program, `"${program}"`, "~\\rw1comp"]) {
    assert.equal(findProgram(setting, windows("", program)), program);
  }
});

test("only an executable file is a program", { skip: process.platform === "win32" }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), "rw1-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "program"), "", { mode: 0o755 });
  writeFileSync(join(folder, "text"), "", { mode: 0o644 });
  const programs = ["program", "text", "absent", "."].filter((name) => thisHost().isProgram(join(folder, name)));
  assert.deepEqual(programs, ["program"]);
});
