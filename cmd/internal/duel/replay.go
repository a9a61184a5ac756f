package duel

import (
	"errors"
	"fmt"
	"os"

	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/robots/load"
)

const (
	replayOption  = "replay"
	standardInput = "-"
)

func (d *Duel) setReplay(path string) error {
	if path == "" || d.HasReplay() {
		return errors.New("want one replay file")
	}
	d.replay = path
	return nil
}

// HasReplay reports whether the command line names a replay.
func (d *Duel) HasReplay() bool { return d.replay != "" }

// CheckReplayAlone refuses robots and options that would describe another battle.
func (d *Duel) CheckReplayAlone() error {
	if d.HasRobots() {
		return cli.Usagef("a replay has its own robots, so none can be named beside it")
	}
	for _, name := range [...]string{"seed", "team", "ticks", "field", "map", "rule", "define", load.OptionGroups, load.OptionDeathmatch} {
		if d.flags.Changed(name) {
			return cli.Usagef("a replay has its own rules and field, so --%s cannot go with it", name)
		}
	}
	return nil
}

// ReadReplay reads the replay, and checks that it plays as it was recorded.
func (d *Duel) ReadReplay() (*replay.Replay, error) {
	var data []byte
	var err error
	name := d.replay
	if name == standardInput {
		name = "standard input"
		data, err = d.Disk.Read(os.Stdin, name, replay.MaxFileSize)
	} else {
		data, err = d.Disk.ReadFile(name, replay.MaxFileSize)
	}
	if err != nil {
		return nil, err
	}
	recorded, err := replay.Decode(data)
	if err == nil {
		err = recorded.Verify()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return recorded, nil
}
