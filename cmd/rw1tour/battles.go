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

Lists the stored battles of a league. Outcomes are those of --team, or else of the team that was
listed first.`

const battlesExamples = `
  rw1tour battles --db league.db --team mine --outcome loss
  rw1tour battles --db league.db --team mine --opponent rival --csv`

func newBattles(console *cli.Console) *cobra.Command {
	l := &lister{console: console, limit: math.MaxInt}
	command := &cobra.Command{
		Use: "battles", Short: "list stored battles, each with a command that replays it", Long: battlesUsage, Example: battlesExamples,
		RunE: l.run,
	}
	l.addFlags(command)
	flags := command.Flags()
	flags.StringVar(&l.team, "team", "", "only the battles of the team `NAME`")
	flags.StringVar(&l.opponent, "opponent", "", "only battles against the team `NAME`")
	flags.Func("outcome", "only battles with this `OUTCOME`: win, draw or loss", l.setOutcome)
	cli.CompleteWords(flags, "outcome", summary.Win, summary.Draw, summary.Loss)
	flags.StringVar(&l.mapName, "map", "", "only battles on the map `NAME`, in a league that was played with --maps")
	flags.Func("limit", "stop after `N` battles", cli.SetCount(&l.limit, math.MaxInt32))
	l.format.AddFlags(flags)
	return command
}

type lister struct {
	leagueChoice
	console                          *cli.Console
	team, opponent, outcome, mapName string
	limit                            int
	format                           output.Format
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
	return l.withLeague(args, l.list)
}

func (l *lister) list(store *tournaments.Store, league tournaments.League) error {
	if err := l.correctNames(league); err != nil {
		return err
	}
	listing := l.format.NewListing(l.console.Out, league)
	command := cli.ShellCommand("rw1tour", "replay", "--db", cli.PathArgument(l.db))
	for battle, err := range store.Battles(league, l.team, l.opponent) {
		if err != nil {
			return err
		}
		outcome := summary.OfBattle(league, battle, l.placeIn(battle), command+" "+battle.ID)
		if l.outcome != "" && outcome.Outcome != l.outcome || l.mapName != "" && outcome.Map != l.mapName {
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

func (l *lister) correctNames(league tournaments.League) error {
	var teams, maps []string
	for _, team := range league.Teams {
		teams = append(teams, team.Name)
	}
	for _, m := range league.Maps {
		maps = append(maps, m.Name)
	}
	if l.mapName != "" && len(maps) == 0 {
		return errors.New("--map needs a league that was played with --maps")
	}
	return cmp.Or(correctCase(&l.team, "team", teams), correctCase(&l.opponent, "team", teams), correctCase(&l.mapName, "map", maps))
}

// correctCase corrects the letter case of one of a league's names, where that is unambiguous.
func correctCase(name *string, noun string, names []string) error {
	const mostShown = 20
	alike := slices.DeleteFunc(slices.Clone(names), func(other string) bool { return !strings.EqualFold(other, *name) })
	switch {
	case *name == "" || slices.Contains(alike, *name):
		return nil
	case len(alike) == 1:
		*name = alike[0]
		return nil
	case len(names) > mostShown:
		names = slices.Concat(names[:mostShown], []string{"..."})
	}
	return fmt.Errorf("the league has no %s %q; it has %s", noun, *name, strings.Join(names, ", "))
}
