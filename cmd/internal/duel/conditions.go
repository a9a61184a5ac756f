package duel

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/load"
)

// mazeName is the --map that a seed generates.
const mazeName = "maze"

// Conditions are the options that say where and by what rules robots fight.
type Conditions struct {
	Rules arena.Rules
	Map   string

	width, height int
	mapOrigin     load.Origin
}

// AddFlags sets the default rules, and adds --ticks, --field, --map and --rule.
func (c *Conditions) AddFlags(flags *pflag.FlagSet) {
	c.Rules = arena.DefaultRules()
	var defaults []string
	for _, parameter := range c.Rules.Parameters() {
		defaults = append(defaults, fmt.Sprintf("%s=%d", parameter.Name, parameter.Value))
	}
	flags.Func("ticks", fmt.Sprintf("call it a draw after `N` ticks (default %d)", c.Rules.Ticks), c.setTicks)
	flags.Func("field", "generate a field of `WxH` cells (default 24x18)", c.setField)
	flags.StringVar(&c.Map, "map", "", "fight on a `MAP`: a map file, a bundled map, or '"+mazeName+"'")
	flags.Func("rule", "set a rule's `NAME=VALUE`; the defaults are "+strings.Join(defaults, " "), c.setRule)
}

func (c *Conditions) setTicks(text string) (err error) {
	if c.Rules.Ticks, err = strconv.Atoi(text); err != nil {
		return fmt.Errorf("want a whole number within the limit of 1..%d", arena.MaxTicks)
	}
	return c.Rules.Validate()
}

func (c *Conditions) setField(text string) error {
	widthText, heightText, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "х", "x").Replace(text), "x")
	width, widthErr := strconv.Atoi(widthText)
	height, heightErr := strconv.Atoi(heightText)
	if widthErr != nil || heightErr != nil || min(width, height) < 1 || max(width, height) > arena.MaxFieldSide {
		return fmt.Errorf("want WIDTHxHEIGHT within the limit of 1x1 to %[1]dx%[1]d", arena.MaxFieldSide)
	}
	c.width, c.height = width, height
	return nil
}

func (c *Conditions) setRule(text string) error {
	name, valueText, _ := strings.Cut(text, "=")
	value, err := strconv.Atoi(strings.TrimSpace(valueText))
	if err != nil {
		return fmt.Errorf("want NAME=VALUE with a whole number up to %d, such as energy=8", arena.MaxParameter)
	}
	return c.Rules.Set(strings.ToLower(strings.TrimSpace(name)), value)
}

// Setup returns a setup with these conditions, and no seed or robots yet.
func (c *Conditions) Setup(loader *load.Loader) (arena.Setup, error) {
	setup := arena.Setup{Rules: c.Rules, Width: c.width, Height: c.height}
	var err error
	switch {
	case c.Map == "":
	case strings.EqualFold(c.Map, mazeName):
		setup.Terrain = arena.Maze
	case c.width != 0:
		err = cli.Usagef("--field and --map cannot go together: a map has its own size")
	default:
		setup.Field, err = loader.Map(c.Map, c.mapOrigin)
	}
	return setup, err
}

// ParseSeed reads the value of a --seed.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("want a whole number from 0 to 18446744073709551615")
	}
	return seed, nil
}
