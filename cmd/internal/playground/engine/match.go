package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// The maps that are no file.
const (
	generatedMap = "generated"
	mazeMap      = "maze"
	contestMaps  = "contest/" // before the name of each of the contest's own
)

// Match is who fights whom, where, and on which seed.
type Match struct {
	Team     Team   `json:"team"`
	Opponent Team   `json:"opponent"`
	Map      Map    `json:"map"`
	Seed     string `json:"seed"`   // as it was typed
	Second   bool   `json:"second"` // the team's robots are listed after the opponent's
}

// Map is where a match is played: under its Conditions, or else on its Text, or else on the
// map with its Name in the [Catalog].
type Map struct {
	Name       string `json:"name"`
	Text       string `json:"text,omitempty"`
	Conditions string `json:"conditions,omitempty"` // from [Engine.Conditions] in another page
}

// Conditions returns a map's field together with the rules, which differ between contests.
func (e *Engine) Conditions(m Map) (string, error) {
	setup, err := e.conditionsOn(m)
	if err != nil {
		return "", err
	}
	return conditions.Encode(setup), nil
}

// gauntlet returns all of a match but its team, as rw1tour would play it.
func (e *Engine) gauntlet(match Match) (tournaments.Gauntlet, error) {
	setup, err := e.conditionsOn(match.Map)
	if err != nil {
		return tournaments.Gauntlet{}, err
	}
	setup.Seed, err = strconv.ParseUint(strings.TrimSpace(match.Seed), 10, 64)
	if err != nil {
		return tournaments.Gauntlet{}, errors.New("the seed must be a whole number from 0 to 18446744073709551615")
	}
	entry := e.opponent.of(match.Opponent, e.reader())
	if err := errors.Join(entry.Problems...); err != nil {
		return tournaments.Gauntlet{}, fmt.Errorf("the opponent cannot play: %w", err)
	}
	opponent := entry.Team
	if strings.EqualFold(strings.TrimSpace(opponent.Name), strings.TrimSpace(match.Team.Name)) {
		opponent.Name += " 2" // or the two would be one side
	}
	return tournaments.Gauntlet{Opponents: []tournaments.Team{opponent}, Conditions: setup}, nil
}

// baseConditions are the contest's, or else those that rw1tour has by default.
func (e *Engine) baseConditions() (arena.Setup, error) {
	if e.Contest != nil {
		return conditions.Decode(e.Contest.Fields[0].Conditions)
	}
	rules := arena.DefaultRules()
	rules.Groups, rules.Deathmatch = true, true
	return arena.Setup{Rules: rules}, nil
}

func (e *Engine) conditionsOn(m Map) (arena.Setup, error) {
	if m.Conditions != "" {
		return conditions.Decode(m.Conditions)
	}
	if name, ofContest := strings.CutPrefix(m.Name, contestMaps); ofContest && m.Text == "" && e.Contest != nil {
		if i := slices.IndexFunc(e.Contest.Fields, func(f contest.Field) bool { return f.Name == name }); i >= 0 {
			return conditions.Decode(e.Contest.Fields[i].Conditions)
		}
	}
	base, err := e.baseConditions()
	setup := arena.Setup{Rules: base.Rules}
	switch {
	case err != nil:
	case m.Text != "":
		setup.Field, err = arena.ParseMap(m.Name, m.Text)
	case m.Name == mazeMap:
		setup.Terrain = arena.Maze
	case m.Name != generatedMap:
		setup.Field, err = bundledMap(m.Name)
	}
	return setup, err
}

func bundledMap(name string) (*arena.Field, error) {
	file, err := load.Bundle().FindMap(name)
	if err != nil {
		return nil, fmt.Errorf("there is no map %.80q here; choose another", name)
	}
	return new(load.Loader).Map(file)
}
