package options

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// Maze is the --map that a seed generates.
const Maze = "maze"

// Setup is an [arena.Setup] that options fill in. A map is only named until
// [Setup.WithMap] reads it.
type Setup struct {
	arena.Setup
	Map string
}

// AddFlags sets the default rules, and adds --ticks, --field, --map and --rule.
func (s *Setup) AddFlags(flags *pflag.FlagSet) {
	s.Rules = arena.DefaultRules()
	var defaults, names []string
	for _, parameter := range s.Rules.Parameters() {
		defaults = append(defaults, fmt.Sprintf("%s=%d", parameter.Name, parameter.Value))
		names = append(names, parameter.Name+"=")
	}
	flags.Func("ticks", fmt.Sprintf("call it a draw after `N` ticks (default %d)", s.Rules.Ticks), s.setTicks)
	flags.Func("field", "generate a field of `WxH` cells (default 24x18)", s.setField)
	flags.StringVar(&s.Map, "map", "", "fight on a `MAP`: a map file, a bundled map, or '"+Maze+"'")
	cli.MarkPath(flags, "map", cli.Files{Extensions: []string{".map"}, Bundled: true, Words: []string{Maze}})
	flags.Func("rule", "set a rule's `NAME=VALUE`; the defaults are "+strings.Join(defaults, " "), s.setRule)
	cli.CompleteWords(flags, "rule", names...)
}

// SetSeed is the setter of a --seed, whose meaning each program describes.
func (s *Setup) SetSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("want a whole number from 0 to 18446744073709551615")
	}
	s.Seed = seed
	return nil
}

func (s *Setup) setTicks(text string) error {
	ticks, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("want a whole number within the limit of 1..%d", arena.MaxTicks)
	}
	s.Rules.Ticks = ticks
	return s.Rules.Validate()
}

func (s *Setup) setField(text string) error {
	widthText, heightText, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "х", "x").Replace(text), "x")
	width, widthErr := strconv.Atoi(widthText)
	height, heightErr := strconv.Atoi(heightText)
	if widthErr != nil || heightErr != nil || min(width, height) < 1 || max(width, height) > arena.MaxFieldSide {
		return fmt.Errorf("want WIDTHxHEIGHT within the limit of 1x1 to %[1]dx%[1]d", arena.MaxFieldSide)
	}
	s.Width, s.Height = width, height
	return nil
}

func (s *Setup) setRule(text string) error {
	name, valueText, _ := strings.Cut(text, "=")
	value, err := strconv.Atoi(strings.TrimSpace(valueText))
	if err != nil {
		return fmt.Errorf("want NAME=VALUE with a whole number up to %d, such as energy=8", arena.MaxParameter)
	}
	return s.Rules.Set(strings.ToLower(strings.TrimSpace(name)), value)
}

// WithMap returns the setup with the field that --map names, if any.
func (s *Setup) WithMap(loader *load.Loader, find func(name string) (load.File, error)) (arena.Setup, error) {
	setup := s.Setup
	switch {
	case s.Map == "":
		return setup, nil
	case strings.EqualFold(s.Map, Maze):
		setup.Terrain = arena.Maze
		return setup, nil
	case s.Width != 0:
		return setup, cli.Usagef("--field and --map cannot go together: a map has its own size")
	}
	file, err := find(s.Map)
	if err != nil {
		return setup, err
	}
	setup.Field, err = loader.Map(file)
	return setup, err
}

// Args returns the options that give rw1duel the same rules and field.
func (s *Setup) Args() []string {
	var args []string
	if s.Rules.Deathmatch {
		args = append(args, "-dm")
	}
	if s.Rules.Ticks != arena.DefaultRules().Ticks {
		args = append(args, fmt.Sprint("--ticks=", s.Rules.Ticks))
	}
	if s.Width != 0 {
		args = append(args, fmt.Sprintf("--field=%dx%d", s.Width, s.Height))
	}
	if s.Map != "" {
		args = append(args, "--map="+filepath.ToSlash(s.Map))
	}
	for _, parameter := range conditions.ChangedRules(s.Rules) {
		args = append(args, fmt.Sprintf("--rule=%s=%d", parameter.Name, parameter.Value))
	}
	return args
}
