package load

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
)

// The long names of the original's switches -gr, -dm and -f2.
const (
	OptionGroups     = "groups"
	OptionDeathmatch = "deathmatch"
	OptionNoPicture  = "no-picture"
)

var longNames = map[string]string{"gr": OptionGroups, "dm": OptionDeathmatch, "f2": OptionNoPicture, "h": "help", "?": "help"}

// OptionError is a mistake in an option, as opposed to one in a file.
type OptionError struct{ Err error }

func (e *OptionError) Error() string { return e.Err.Error() }
func (e *OptionError) Unwrap() error { return e.Err }

// parseOption reads a word that begins with a dash. It returns the zero Item for
// the original's -fN and -sN, which set the picture's kind and speed.
func parseOption(text string) (Item, error) {
	name, value, hasValue := strings.Cut(strings.TrimLeft(text, "-"), "=")
	name = strings.ToLower(name)
	if long, isShort := longNames[name]; isShort {
		name = long
	}
	switch {
	case name == "":
		return Item{}, fmt.Errorf("unknown option %.60s", text)
	case strings.Contains(name, "/"):
		supplies, err := parseSupplies(text[1:])
		return Item{Supplies: supplies}, err
	case (name[0] == 'f' || name[0] == 's') && isDigits(name[1:]):
		return Item{}, nil
	}
	return Item{Option: name, Value: value, Attached: hasValue}, nil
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
