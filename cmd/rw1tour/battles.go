package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

var battlesCommand = command{
	name:    "battles",
	summary: "list stored battles, each with a command that replays it",
	usage: `
Usage: rw1tour battles --db FILE [OPTION]...

Lists the stored battles of the latest league. Outcomes are those of --team, or else of the
team that was listed first.`,
	examples: `
  rw1tour battles --db league.db --team mine --outcome loss
  rw1tour battles --db league.db --team mine --opponent rival --csv`,
	prepare: func(flags *cli.Flags, console *cli.Console) action {
		l := &lister{console: console, limit: math.MaxInt}
		addDatabaseFlag(flags, &l.db, readsDatabase)
		flags.StringVar(&l.team, "team", "", "only the battles of the team `NAME`")
		flags.StringVar(&l.opponent, "opponent", "", "only battles against the team `NAME`")
		flags.Func("outcome", "only battles with this `OUTCOME`: win, draw or loss", l.setOutcome)
		flags.Func("limit", "stop after `N` battles", setCount(&l.limit, math.MaxInt32))
		l.format.addFlags(flags)
		return l.run
	},
}

const (
	win  = "win"
	draw = "draw"
	loss = "loss"
)

type lister struct {
	console                     *cli.Console
	db, team, opponent, outcome string
	limit                       int
	format                      format
}

// listed is a battle as one of its teams sees it.
type listed struct {
	ID       string `json:"id"`
	Team     string `json:"team"`
	Opponent string `json:"opponent"`
	Outcome  string `json:"outcome"`
	Seed     uint64 `json:"seed"`
	Place    int    `json:"place"` // 1 if the team was listed first, else 2
	Ticks    int    `json:"ticks"`
	Command  string `json:"command"`
}

func (l *lister) setOutcome(text string) error {
	words := map[string]string{win: win, "wins": win, draw: draw, "draws": draw, loss: loss, "losses": loss}
	if l.outcome = words[strings.ToLower(text)]; l.outcome == "" {
		return errors.New("want win, draw or loss")
	}
	return nil
}

func (l *lister) run(args []string) error {
	if err := l.format.check(); err != nil {
		return err
	}
	if (l.outcome == win || l.outcome == loss) && l.team == "" && l.opponent == "" {
		return cli.Usagef("--outcome %s needs a --team whose %[1]s it is", l.outcome)
	}
	return withLeague(l.db, args, l.list)
}

func (l *lister) list(store *tournaments.Store, league tournaments.League) error {
	if err := cmp.Or(respell(&l.team, league), respell(&l.opponent, league)); err != nil {
		return err
	}
	listing := l.format.newListing(l.console.Out, league)
	command := "rw1tour replay --db " + shellWord(l.db) + " "
	for battle, err := range store.Battles(league, l.team, l.opponent) {
		if err != nil {
			return err
		}
		item := l.view(battle)
		if l.outcome != "" && item.Outcome != l.outcome {
			continue
		}
		item.Command = command + battle.ID
		if err := listing.add(item); err != nil {
			return err
		}
		if l.limit--; l.limit == 0 {
			break
		}
	}
	return listing.end()
}

func (l *lister) view(battle tournaments.Battle) listed {
	place := 1
	if battle.Teams[1].Name == l.team || battle.Teams[0].Name == l.opponent {
		place = 2
	}
	item := listed{
		ID: battle.ID, Team: battle.Teams[place-1].Name, Opponent: battle.Teams[2-place].Name,
		Outcome: loss, Seed: battle.Seed, Place: place, Ticks: battle.Ticks,
	}
	switch battle.Winner {
	case 0:
		item.Outcome = draw
	case place:
		item.Outcome = win
	}
	return item
}

// respell corrects the letter case of a team's name, where that is unambiguous.
func respell(name *string, league tournaments.League) error {
	const mostShown = 20
	var names, alike []string
	for _, team := range league.Teams {
		if names = append(names, team.Name); strings.EqualFold(team.Name, *name) {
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
