// Joins the parts of the page. The current team is the one source of truth: the editor writes to
// it, and the battle, the score and the controls follow it.

import "./style/page.css";
import "./style/editor.css";
import "./style/battle.css";
import "./style/manual.css";
import { Debugger } from "./battle/debugger.ts";
import { Fighter } from "./battle/fighter.ts";
import { Scorer } from "./battle/score.ts";
import { SettingForm, usualSetting } from "./battle/setting.ts";
import { Editor } from "./editor/editor.ts";
import { Problems } from "./editor/problems.ts";
import { Engine } from "./engine.ts";
import { offerManual } from "./manual.ts";
import { attempt, withdraw } from "./notices.ts";
import { CurrentTeam } from "./teams/current.ts";
import { offerFiles } from "./teams/files.ts";
import { isLink } from "./teams/link.ts";
import { offerTeams, showTeams } from "./teams/menu.ts";
import { offerOpening } from "./teams/opening.ts";
import { offerSending } from "./teams/sending.ts";
import { leaveLink, offerSharing, openLink } from "./teams/share.ts";
import { offerThemes } from "./theme.ts";

async function start(): Promise<void> {
  offerThemes();
  const engine = new Engine();
  const catalog = await engine.call("catalog", null);
  const current = new CurrentTeam({ ...catalog.starter, battle: usualSetting(catalog) });

  const problems = new Problems((finding) => editor.goTo(finding.file, finding));
  const editor: Editor = new Editor({
    edited(files) {
      current.edit(files);
      debug.noteEdit();
      fighter.follow(true);
      scorer.follow();
    },
    found: (findings) => problems.setFindings(findings),
    breakpointToggled: (file) => debug.breakpointToggled(file),
  });
  const debug = new Debugger(editor);
  const fighter = new Fighter(engine, current, editor, problems, debug);
  const setting = new SettingForm(current, catalog, () => fighter.restart());
  const scorer = new Scorer(current, (lost) => {
    current.setBattle(lost);
    fighter.restart();
  });

  function showLists(): void {
    showTeams(current);
    setting.show();
    if (current.isDraft) return;
    leaveLink();
    withdraw("draft");
  }

  current.listener = {
    opened(place) {
      withdraw("draft");
      if (!place) leaveLink();
      editor.open(current.team.files);
      showLists();
      scorer.clear();
      fighter.open(place);
    },
    replaced() {
      editor.update(current.team.files);
      showLists();
      scorer.follow();
      fighter.follow(false);
    },
    listChanged: showLists,
  };

  offerTeams(current, engine, catalog);
  offerFiles(current, editor);
  offerOpening(current, engine);
  offerSending(current, engine);
  offerSharing(current, engine, () => debug.place);
  offerManual((name, text) =>
    current.openDraft({ ...current.starter, name, files: [{ name: `${name.toLowerCase()}.rw1`, text }] }),
  );
  offerKeys(setting, debug);

  const followAddress = async (): Promise<boolean> => isLink(location.hash) && openLink(current, engine, location.hash);
  addEventListener("hashchange", followAddress);
  if (!(await followAddress())) current.resume();
}

function offerKeys(setting: SettingForm, debug: Debugger): void {
  addEventListener("keydown", (event) => {
    const withControl = event.ctrlKey || event.metaKey;
    if (withControl && event.key === "Enter") setting.submit();
    else if (event.key === "F8") debug.runToBreakpoint(event.shiftKey);
    else if (!withControl || event.key !== "s") return; // the work is saved already, and the browser would save the page
    event.preventDefault();
  });
}

void attempt("The playground cannot start in this browser", start);
