package main

import (
	"fmt"
	"path/filepath"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/page"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

var reportCommand = command{
	name:    "report",
	summary: "print a stored league's standings, or publish it as a site",
	usage: `
Usage: rw1tour report --db FILE [--html DIR] [OPTION]...

Reports on the latest league in a database, without playing. With --html it writes a static
site: standings, a cross table whose battles play in the page, and a page for each team. The
site holds the robots' bytecode. Open DIR/index.html, or upload DIR.`,
	examples: `
  rw1tour report --db league.db                             the standings again
  rw1tour report --db league.db --html site                 a site with no source text
  rw1tour report --db league.db --html site --with-source   one that authors can learn from`,
	prepare: func(flags *cli.Flags, console *cli.Console) action {
		r := &reporter{console: console}
		addDatabaseFlag(flags, &r.db, readsDatabase)
		flags.Func("html", "write the site into the folder `DIR`, in place of any earlier one", setPath(&r.folder))
		flags.BoolVar(&r.withSource, "with-source", false, "publish the robots' source text on the site")
		r.format.addFlags(flags)
		return r.run
	},
}

type reporter struct {
	console    *cli.Console
	db, folder string
	withSource bool
	format     format
}

func (r *reporter) run(args []string) error {
	if err := r.format.check(); err != nil {
		return err
	}
	if r.withSource && r.folder == "" {
		return cli.Usagef("--with-source needs --html DIR")
	}
	return withLeague(r.db, args, r.report)
}

func (r *reporter) report(store *tournaments.Store, league tournaments.League) error {
	results, err := store.Results(league)
	if err != nil {
		return err
	}
	if results.Battles < league.Battles() {
		r.console.Warn(fmt.Sprintf("warning: the league is unfinished: %s has %d of its %d battles", r.db, results.Battles, league.Battles()))
	}
	if r.folder != "" {
		if err := (report.Site{Results: results, Store: store, Player: r.player(), WithSource: r.withSource}).Write(r.folder); err != nil {
			return err
		}
		if r.format == (format{}) {
			fmt.Fprintf(r.console.Out, "Wrote the site of %d teams: open %s\n", len(league.Teams), cli.Printable(filepath.Join(r.folder, "index.html")))
			return nil
		}
	}
	return r.format.writeResults(r.console.Out, results, nil)
}

// player returns nil if there is none, as the tables are worth having without it.
func (r *reporter) player() []byte {
	player, err := page.Make(nil)
	if err != nil {
		r.console.Warn("warning: the site's battles will not play: " + err.Error())
		return nil
	}
	return player
}
