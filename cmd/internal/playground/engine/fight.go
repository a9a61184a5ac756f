package engine

import (
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/narrate"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// Fight has a battle, or else the problems that prevent one.
type Fight struct {
	Problems []Problem `json:"problems,omitempty"`
	Notes    []string  `json:"notes,omitempty"` // about the files that play no part
	Battle   *Battle   `json:"battle,omitempty"`
}

// Battle is a battle that has been played.
type Battle struct {
	Replay  []byte `json:"replay"`
	Outcome string `json:"outcome"` // "won", "drew" or "lost"
	Ticks   int    `json:"ticks"`

	Robots  []Robot  `json:"robots"` // the team's own
	Sources []Source `json:"sources,omitempty"`
}

// Robot is one of the team's robots in a battle.
type Robot struct {
	Number int      `json:"number"`
	Files  []string `json:"files"` // the name of the [Source] of each file of its program
}

// Fight plays one battle.
func (e *Engine) Fight(match Match) (Fight, error) {
	entry := e.admitOwn(match.Team)
	fight := Fight{Problems: problemsOf(entry)}
	gauntlet, err := e.gauntlet(match)
	if err == nil && fight.Problems == nil {
		fight.Notes = notesOf(entry)
		fight.Battle, err = play(gauntlet, entry, match)
	}
	if err != nil {
		fight.Problems = append(fight.Problems, Problem{Text: err.Error()})
	}
	return fight, nil
}

func notesOf(entry *admit.Entry) (notes []string) {
	for _, file := range entry.Ignored {
		notes = append(notes, fmt.Sprintf("%s plays no part: %s", file.Name, file.Reason))
	}
	return notes
}

func play(gauntlet tournaments.Gauntlet, entry *admit.Entry, match Match) (*Battle, error) {
	setup := gauntlet.Setup(entry.Team, tournaments.Fixture{Seed: gauntlet.Conditions.Seed, Second: match.Second})
	recorded, err := replay.Record(setup)
	if err != nil {
		return nil, err
	}
	played, err := arena.New(setup)
	if err != nil {
		return nil, err
	}
	profiler := narrate.NewProfiler(played, 0)
	played.Listen(profiler.Listen)
	played.Run()

	first := 1 + slices.IndexFunc(setup.Robots, func(robot arena.Entrant) bool { return robot.Team == entry.Team.Name })
	battle := &Battle{Outcome: outcomeOf(played.Winner(), match.Second), Ticks: played.Tick()}
	costs := newCosts(match.Team.Files, profiler)
	for i, file := range entry.Players() {
		battle.Robots = append(battle.Robots, Robot{Number: first + i, Files: costs.add(file.Name, entry.Team.Robots[i])})
	}
	battle.Sources = costs.sources()
	battle.Replay, err = recorded.Encode()
	return battle, err
}

func outcomeOf(winner int, second bool) string {
	switch {
	case winner == 0:
		return "drew"
	case (winner == 2) == second:
		return "won"
	}
	return "lost"
}
