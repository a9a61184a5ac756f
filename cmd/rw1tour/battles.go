package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

const battlesUsage = `
Usage: rw1tour battles --db FILE [OPTION]...

Lists the stored battles of the latest league. Outcomes are those of --team, or else of the
team that was listed first.`

const battlesExamples = `
  rw1tour battles --db league.db --team mine --outcome loss
  rw1tour battles --db league.db --team mine --opponent rival --csv`

func newBattles(console *cli.Console) *cobra.Command {
	l := &lister{console: console, limit: math.MaxInt}
	command := &cobra.Command{
		Use: "battles", Short: "list stored battles, each with a command that replays it", Long: battlesUsage, Example: battlesExamples,
		RunE: l.run,
	}
	addDatabaseFlag(command, &l.db, readsDatabase)
	flags := command.Flags()
	flags.StringVar(&l.team, "team", "", "only the battles of the team `NAME`")
	flags.StringVar(&l.opponent, "opponent", "", "only battles against the team `NAME`")
	flags.Func("outcome", "only battles with this `OUTCOME`: win, draw or loss", l.setOutcome)
	cli.CompleteWords(flags, "outcome", summary.Win, summary.Draw, summary.Loss)
	flags.Func("limit", "stop after `N` battles", cli.SetCount(&l.limit, math.MaxInt32))
	l.format.AddFlags(flags)
	return command
}

type lister struct {
	console                     *cli.Console
	db, team, opponent, outcome string
	limit                       int
	format                      output.Format
}

func (l *lister) setOutcome(text string) error {
	words := map[string]string{
		"win": summary.Win, "wins": summary.Win, "draw": summary.Draw, "draws": summary.Draw, "loss": summary.Loss, "losses": summary.Loss,
	}
	l.outcome = words[strings.ToLower(text)]
	if l.outcome == "" {
		return errors.New("want win, draw or loss")
	}
	return nil
}

func (l *lister) run(_ *cobra.Command, args []string) error {
	if err := l.format.Check(); err != nil {
		return err
	}
	if (l.outcome == summary.Win || l.outcome == summary.Loss) && l.team == "" && l.opponent == "" {
		return cli.Usagef("--outcome %s needs a --team whose %[1]s it is", l.outcome)
	}
	return withLeague(l.db, args, l.list)
}

func (l *lister) list(store *tournaments.Store, league tournaments.League) error {
	if err := cmp.Or(correctCase(&l.team, league), correctCase(&l.opponent, league)); err != nil {
		return err
	}
	listing := l.format.NewListing(l.console.Out, league)
	command := cli.ShellCommand("rw1tour", "replay", "--db", cli.PathArgument(l.db))
	for battle, err := range store.Battles(league, l.team, l.opponent) {
		if err != nil {
			return err
		}
		outcome := summary.OfBattle(battle, l.placeIn(battle), command+" "+battle.ID)
		if l.outcome != "" && outcome.Outcome != l.outcome {
			continue
		}
		if err := listing.Add(outcome); err != nil {
			return err
		}
		l.limit--
		if l.limit == 0 {
			break
		}
	}
	return listing.End()
}

// placeIn returns the place of the team whose outcome is listed.
func (l *lister) placeIn(battle tournaments.Battle) int {
	if battle.Teams[1].Name == l.team || battle.Teams[0].Name == l.opponent {
		return 2
	}
	return 1
}

// correctCase corrects the letter case of a team's name, where that is unambiguous.
func correctCase(name *string, league tournaments.League) error {
	const mostShown = 20
	var names, alike []string
	for _, team := range league.Teams {
		names = append(names, team.Name)
		if strings.EqualFold(team.Name, *name) {
			alike = append(alike, team.Name)
		}
	}
	switch {
	case *name == "" || slices.Contains(alike, *name):
		return nil
	case len(alike) == 1:
		*name = alike[0]
		return nil
	case len(names) > mostShown:
		names = append(names[:mostShown], "...")
	}
	return fmt.Errorf("the latest league has no team %q; it has %s", *name, strings.Join(names, ", "))
}
