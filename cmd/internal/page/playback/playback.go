// Package playback is the JSON message with which a web page tells the player
// which battle to show. A page and its player come from one release, so the
// message needs no version.
package playback

import (
	"errors"
	"fmt"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/vm"
)

// Request asks the player to show a replay file, or else a match, from a tick.
type Request struct {
	Replay []byte `json:"replay,omitempty"`
	Match  *Match `json:"match,omitempty"`
	Tick   int    `json:"tick"`
	Paused bool   `json:"paused"`
	Robot  int    `json:"robot,omitempty"` // to open the debugger on

	// Revised says that this is the battle on display, after an edit of its robots.
	Revised bool `json:"revised,omitempty"`
}

// Match is a battle of a league, to be rebuilt from its parts. The script of the
// tournament site writes these.
type Match struct {
	Conditions string  `json:"conditions"` // as package conditions encodes them
	Seed       uint64  `json:"seed,string"`
	Teams      [2]Team `json:"teams"`
	Winner     int     `json:"winner"`
	Ticks      int     `json:"ticks"`
}

// Team is one side of a Match.
type Team struct {
	Name     string   `json:"name"`
	Programs [][]byte `json:"programs"` // .rw0 files
	Robots   []int    `json:"robots"`   // indexes into Programs
}

// Open returns the requested battle. It plays a match first, and returns an error
// if that does not end as the match says.
func (r *Request) Open() (*replay.Replay, error) {
	if r.Match == nil {
		return replay.Decode(r.Replay)
	}
	setup, err := r.Match.setup()
	if err != nil {
		return nil, err
	}
	battle, err := arena.New(setup)
	if err != nil {
		return nil, err
	}
	battle.Run()
	if battle.Tick() != r.Match.Ticks || battle.Winner() != r.Match.Winner {
		return nil, fmt.Errorf("%w: it does not end as the league's results say", replay.ErrDiverged)
	}
	return replay.Record(setup)
}

func (m *Match) setup() (arena.Setup, error) {
	setup, err := conditions.Decode(m.Conditions)
	if err != nil {
		return arena.Setup{}, err
	}
	setup.Seed = m.Seed
	for _, team := range m.Teams {
		programs := make([]*vm.Program, len(team.Programs))
		for i, file := range team.Programs {
			programs[i], err = vm.Decode(file)
			if err != nil {
				return arena.Setup{}, err
			}
		}
		for _, index := range team.Robots {
			if index < 0 || index >= len(programs) {
				return arena.Setup{}, errors.New("a robot has no program")
			}
			setup.Robots = append(setup.Robots, arena.Entrant{Program: programs[index], Team: team.Name})
		}
	}
	return setup, nil
}
