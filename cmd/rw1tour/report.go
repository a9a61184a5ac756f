package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/page"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

const reportUsage = `
Usage: rw1tour report --db FILE [--html DIR] [OPTION]...

Reports on the latest league in a database, without playing. With --html it writes a static
site: standings, a cross table whose battles play in the page, and a page for each team. The
site holds the robots' bytecode. Open DIR/index.html, or upload DIR.`

const reportExamples = `
  rw1tour report --db league.db                             the standings again
  rw1tour report --db league.db --html site                 a site with no source text
  rw1tour report --db league.db --html site --with-source   one that authors can learn from`

func newReport(console *cli.Console) *cobra.Command {
	r := &reporter{console: console}
	command := &cobra.Command{
		Use: "report", Short: "print a stored league's standings, or publish it as a site", Long: reportUsage, Example: reportExamples,
		RunE: r.run,
	}
	r.addFlags(command)
	flags := command.Flags()
	flags.Func("html", "write the site into the folder `DIR`, in place of any earlier one", cli.SetPath(&r.folder))
	cli.MarkPath(flags, "html", cli.Files{})
	flags.BoolVar(&r.withSource, "with-source", false, "publish the robots' source text on the site")
	r.format.AddFlags(flags)
	return command
}

type reporter struct {
	leagueChoice
	console    *cli.Console
	folder     string
	withSource bool
	format     output.Format
}

func (r *reporter) run(_ *cobra.Command, args []string) error {
	if err := r.format.Check(); err != nil {
		return err
	}
	if r.withSource && r.folder == "" {
		return cli.Usagef("--with-source needs --html DIR")
	}
	return r.withLeague(args, r.report)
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
		if r.format.IsText() {
			fmt.Fprintf(r.console.Out, "Wrote the site of %d teams: open %s\n", len(league.Teams), cli.Printable(filepath.Join(r.folder, "index.html")))
			return nil
		}
	}
	return r.format.WriteResults(r.console.Out, results)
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
