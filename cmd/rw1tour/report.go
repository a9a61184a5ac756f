package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/page"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

const reportUsage = `
Usage: rw1tour report --db FILE [--html DIR] [OPTION]...

Reports on a league in a database, without playing. With --html it writes a static site:
standings, a cross table whose battles play in the page, earlier tables, and a page for each team.
The site holds the robots' bytecode, unless it has --results-only. Open DIR/index.html, or upload DIR.`

const reportExamples = `
  rw1tour report --db league.db                              the standings again
  rw1tour report --db league.db --html site                  a site with no source text
  rw1tour report --db league.db --html site --with-source    one that authors can learn from
  rw1tour report --db league.db --html site --results-only   one that no robot can be copied from`

// siteOptions mean nothing without --html.
var siteOptions = []string{"with-source", "results-only", "title", "earlier", "no-earlier"}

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
	flags.BoolVar(&r.site.WithSource, "with-source", false, "publish the robots' source text on the site")
	flags.BoolVar(&r.site.ResultsOnly, "results-only", false, "publish no bytecode, so that battles are listed but do not play")
	flags.StringVar(&r.site.Title, "title", "", "head the site with `TEXT` (default: the league's name)")
	flags.Func("earlier", "take the site's earlier tables from the leagues `NAME,...` (default: those of the same contest)", r.addEarlier)
	flags.BoolVar(&r.noEarlier, "no-earlier", false, "show no earlier tables on the site")
	r.format.AddFlags(flags)
	return command
}

type reporter struct {
	leagueChoice
	console *cli.Console
	format  output.Format

	folder    string
	site      report.Site
	earlier   []string // names of leagues
	noEarlier bool
}

func (r *reporter) addEarlier(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		var name string
		if err := setLeagueName(&name)(text); err != nil {
			return err
		}
		r.earlier = append(r.earlier, name)
	}
	return nil
}

func (r *reporter) run(command *cobra.Command, args []string) error {
	if err := cmp.Or(r.format.Check(), r.checkSiteOptions(command.Flags())); err != nil {
		return err
	}
	return r.withLeague(args, r.report)
}

func (r *reporter) checkSiteOptions(flags *pflag.FlagSet) error {
	for _, name := range siteOptions {
		if option := flags.Lookup(name); r.folder == "" && option.Changed && option.Value.String() != "false" {
			return cli.Usagef("--%s needs --html DIR", name)
		}
	}
	switch {
	case r.site.ResultsOnly && r.site.WithSource:
		return cli.Usagef("--results-only conflicts with --with-source")
	case r.noEarlier && len(r.earlier) > 0:
		return cli.Usagef("--no-earlier conflicts with --earlier")
	}
	return nil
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
		if err := r.publish(store, results); err != nil {
			return err
		}
		if r.format.IsText() {
			// Unlike filepath.Join, this keeps a ".." that follows a link.
			index := strings.TrimSuffix(r.folder, string(filepath.Separator)) + string(filepath.Separator) + "index.html"
			fmt.Fprintf(r.console.Out, "Wrote the site of %d teams: open %s\n", len(league.Teams), cli.Printable(index))
			return nil
		}
	}
	return r.format.WriteResults(r.console.Out, results)
}

func (r *reporter) publish(store *tournaments.Store, results *tournaments.Results) (err error) {
	site := r.site
	site.Results = results
	site.Store = store
	site.Earlier, err = r.earlierTables(store, results.League)
	if err != nil {
		return err
	}
	if !site.ResultsOnly {
		site.Player = findPlayer(r.console)
	}
	ctx, stop := cli.Interruptible()
	defer stop()
	dropped, err := site.Publish(ctx, r.folder)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w; the site in %s is as it was", cli.ErrInterrupted, r.folder)
	}
	if len(dropped) > 0 {
		r.console.Warn(fmt.Sprintf("warning: dropped %s from the site: %s\n"+
			"If that was the wrong league, choose another with --league NAME; 'rw1tour leagues' lists them.",
			cli.Count(len(dropped), "team"), strings.Join(dropped, ", ")))
	}
	return err
}

func (r *reporter) earlierTables(store *tournaments.Store, league tournaments.League) (tables []report.Table, _ error) {
	if r.noEarlier {
		return nil, nil
	}
	for results, err := range store.Earlier(league, r.earlier...) {
		if err != nil {
			return nil, fmt.Errorf("cannot read the earlier tables, which --no-earlier leaves out: %w", err)
		}
		tables = append(tables, report.TableOf(results))
	}
	if len(tables) == 0 && len(r.earlier) > 0 {
		r.console.Warn("warning: the site has no earlier tables: no league of --earlier is both finished and older than this one")
	}
	return tables, nil
}

// findPlayer returns nil if there is none, as the tables are worth having without it.
func findPlayer(console *cli.Console) []byte {
	player, err := page.Make(nil)
	if err != nil {
		console.Warn("warning: the site's battles will not play: " + err.Error())
		return nil
	}
	return player
}
