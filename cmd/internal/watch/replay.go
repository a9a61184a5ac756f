package watch

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/load"
)

const (
	replayOption  = "replay"
	standardInput = "-"
)

// Source is the option --replay.
type Source struct {
	flags *pflag.FlagSet
	paths []string
}

// AddFlag adds the option, with the help that suits the program.
func (s *Source) AddFlag(flags *pflag.FlagSet, help string) {
	s.flags = flags
	flags.Func(replayOption, help, func(path string) error {
		if s.paths = append(s.paths, path); path == "" || len(s.paths) > 1 {
			return errors.New("want one replay file")
		}
		return nil
	})
}

// Given reports whether the command line names a replay.
func (s *Source) Given() bool { return len(s.paths) > 0 }

// Mark returns the arguments with --replay before any replay that stands alone,
// which would otherwise be taken for a robot.
func (s *Source) Mark(args []string) []string {
	marked := slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if name, isOption := strings.CutPrefix(args[i], "--"); isOption {
			if flag := s.flags.Lookup(name); flag != nil && flag.NoOptDefVal == "" {
				i++ // past its value
			}
		} else if files.IsReplay(args[i]) {
			marked[i] = "--" + replayOption + "=" + args[i]
		}
	}
	return marked
}

// CheckAlone refuses robots and options that would describe another battle.
func (s *Source) CheckAlone(hasRobots bool) error {
	if hasRobots {
		return cli.Usagef("a replay has its own robots, so none can be named beside it")
	}
	for _, name := range [...]string{"seed", "team", "ticks", "field", "map", "rule", "define", load.OptionGroups, load.OptionDeathmatch} {
		if s.flags.Changed(name) {
			return cli.Usagef("a replay has its own rules and field, so --%s cannot go with it", name)
		}
	}
	return nil
}

// Read reads the replay, and checks that it plays as it was recorded.
func (s *Source) Read(inputs *files.Inputs) (*replay.Replay, error) {
	var data []byte
	var err error
	name := s.paths[0]
	if name == standardInput {
		name = "standard input"
		data, err = inputs.Read(os.Stdin, name, replay.MaxFileSize)
	} else {
		data, err = inputs.ReadFile(name, replay.MaxFileSize)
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
