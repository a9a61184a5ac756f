package load

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
)

// Item is one thing that a command line says, once its lists are spread out.
// Exactly one of Robot, Supplies and Option is set.
type Item struct {
	Origin
	Robot    *File
	Supplies *arena.Supplies // -E/M, for the last Robot before it

	// Option is a long option's name in lower case, without dashes. The
	// original's -gr, -dm and -f2 come as OptionGroups and its fellows.
	Option   string
	Value    string
	HasValue bool
}

// The long names of the original's switches.
const (
	OptionGroups     = "groups"
	OptionDeathmatch = "deathmatch"
	OptionNoPicture  = "no-picture"
)

// Origin is the line of a list that an item stands on. The zero Origin is the
// command line.
type Origin struct {
	scope scope
	line  int
}

// Wrap puts the list and line, if any, before an error.
func (o Origin) Wrap(err error) error {
	if o.scope.list == nil {
		return err
	}
	return cli.Located{Err: fmt.Errorf("%s%w", o.prefix(), err)}
}

// Misuse is Wrap for a wrong option, which on the command line is a usage error.
func (o Origin) Misuse(err error) error {
	if o.scope.list == nil {
		return cli.Usagef("%w", err)
	}
	return o.Wrap(err)
}

func (o Origin) prefix() string {
	if o.scope.list == nil {
		return ""
	}
	return fmt.Sprintf("%v:%d: ", o.scope.list, o.line)
}

// parseOption reads a word that begins with a dash. It reports false for the
// original's -fN and -sN, which set the picture's kind and speed.
func parseOption(text string) (item Item, meaningful bool, err error) {
	name, value, hasValue := strings.Cut(strings.TrimLeft(text, "-"), "=")
	name = strings.ToLower(name)
	switch name {
	case "gr":
		name = OptionGroups
	case "dm":
		name = OptionDeathmatch
	case "f2":
		name = OptionNoPicture
	case "h", "?":
		name = "help"
	case "":
		return Item{}, false, fmt.Errorf("unknown option %s", text)
	}
	switch {
	case strings.Contains(name, "/"):
		supplies, err := parseSupplies(text[1:])
		return Item{Supplies: supplies}, true, err
	case (name[0] == 'f' || name[0] == 's') && isDigits(name[1:]):
		return Item{}, false, nil
	}
	return Item{Option: name, Value: value, HasValue: hasValue}, true, nil
}

func parseSupplies(text string) (*arena.Supplies, error) {
	energyText, missilesText, _ := strings.Cut(text, "/")
	energy, energyErr := strconv.Atoi(energyText)
	missiles, missilesErr := strconv.Atoi(missilesText)
	if energyErr != nil || missilesErr != nil {
		return nil, fmt.Errorf("-%.40s: want -ENERGY/MISSILES within 1..%[2]d and 0..%[2]d, such as -10/50", text, arena.MaxParameter)
	}
	supplies := &arena.Supplies{Energy: energy, Missiles: missiles}
	if err := supplies.Validate(); err != nil {
		return nil, fmt.Errorf("-%s: %w", text, err)
	}
	return supplies, nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
