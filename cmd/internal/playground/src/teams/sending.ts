// A team goes out as a zip: to the user's disk, or to the contest that serves the page.

import * as v from "valibot";
import { fromBase64 } from "../bytes.ts";
import { ask, messages } from "../dialog.ts";
import { byId, element } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { attempt, notify, withdraw } from "../notices.ts";
import { parts } from "../parts.ts";
import type { CurrentTeam } from "./current.ts";
import type { Team } from "./team.ts";

const answerSchema = v.object({
  message: v.string(),
  name: v.optional(v.string()),
  admitted: v.optional(v.boolean(), false),
  problems: v.optional(v.array(v.string()), []),
  warnings: v.optional(v.array(v.string()), []),
});

export function offerSending(current: CurrentTeam, engine: Engine): void {
  byId("download", HTMLButtonElement).onclick = () =>
    attempt("No zip can be made", () => download(engine, current.team));
  if (!parts.contest) return;

  const { title } = parts.contest;
  const home = byId("contest", HTMLAnchorElement);
  home.textContent = title;
  home.hidden = false;
  const button = byId("submit", HTMLButtonElement);
  button.hidden = false;
  button.onclick = () =>
    attempt("The team may not have reached the contest", () => submit(engine, current.team, title));
}

async function pack(engine: Engine, { name, files }: Team): Promise<{ zip: File; problems: string[] }> {
  const { zip, problems = [] } = await engine.call("pack", { name, files });
  // A contest names an entrant after the zip, and passes over a name that begins with a dot.
  const fileName = `${name.replace(/[\\/:*?"<>|]|^[.~]/g, "_")}.zip`;
  return {
    zip: new File([fromBase64(zip)], fileName, { type: "application/zip" }),
    problems: problems.map((problem) => problem.text),
  };
}

async function download(engine: Engine, team: Team): Promise<void> {
  const { zip, problems } = await pack(engine, team);
  const href = URL.createObjectURL(zip);
  element("a", { href, download: zip.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  withdraw("download");
  if (problems.length > 0)
    notify("The zip has all your files, but a contest would refuse it until its problems are mended.", "download");
}

async function submit(engine: Engine, team: Team, contest: string): Promise<void> {
  const question = `Send “${team.name}” to ${contest}? If it is admitted, it plays in place of your current version.`;
  if (!(await ask("Submit", [question], "Submit"))) return;

  const body = new FormData();
  body.append("files", (await pack(engine, team)).zip);
  const response = await fetch("playground/team", { method: "POST", body });
  const parsed = v.safeParse(answerSchema, await response.json().catch(() => undefined));
  if (!parsed.success) throw new Error(`the server answered with the status ${response.status}`);

  const { message, name, admitted, problems, warnings } = parsed.output;
  const text = response.status === 401 ? "Join or sign in, in a new tab" : "Open your entry in a new tab";
  const entry = element("p", {}, element("a", { href: "entry", target: "_blank" }, text));
  const title = admitted ? `Submitted for ${name}` : "Not submitted";
  await ask(title, [message, ...messages([...problems, ...warnings]), entry]);
}
