package tournaments

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// MaxMaps is the most maps that a league or a comparison can have.
const MaxMaps = 64

// Map is one of several fields that every round is played on. Apart from Name, its
// fields take the place of those of an [arena.Setup].
type Map struct {
	Name          string
	Field         *arena.Field
	Terrain       arena.Terrain
	Width, Height int
}

// MapOf returns the field of a setup as a map.
func MapOf(name string, setup arena.Setup) Map {
	return Map{Name: name, Field: setup.Field, Terrain: setup.Terrain, Width: setup.Width, Height: setup.Height}
}

// in returns a setup with the map as its field.
func (m Map) in(setup arena.Setup) arena.Setup {
	setup.Field, setup.Terrain = m.Field, m.Terrain
	setup.Width, setup.Height = m.Width, m.Height
	return setup
}

// setupsOf returns the conditions on each map, or with no maps the conditions themselves.
func setupsOf(base arena.Setup, maps []Map) []arena.Setup {
	setups := slices.Repeat([]arena.Setup{base}, max(1, len(maps)))
	for i, m := range maps {
		setups[i] = m.in(base)
	}
	return setups
}

// checkMaps reports why two teams cannot meet on each of the maps. Two maps of one
// field are refused, because a store could not tell their battles apart.
func checkMaps(base arena.Setup, maps []Map, first, second Team) error {
	switch {
	case len(maps) == 0:
		return checkSetup(base, first, second)
	case len(maps) > MaxMaps:
		return fmt.Errorf("%d maps are over the limit of %d", len(maps), MaxMaps)
	}
	nameOfField := map[string]string{}
	for i, setup := range setupsOf(base, maps) {
		name := maps[i].Name
		if name == "" {
			return errors.New("a map has no name")
		}
		if err := checkSetup(setup, first, second); err != nil {
			return fmt.Errorf("on the map %s, %w", name, err)
		}
		field := conditions.Encode(setup)
		if earlier, taken := nameOfField[field]; taken {
			return fmt.Errorf("the maps %s and %s are the same field", earlier, name)
		}
		if slices.ContainsFunc(maps[:i], func(m Map) bool { return m.Name == name }) {
			return fmt.Errorf("two maps are named %s", name)
		}
		nameOfField[field] = name
	}
	return nil
}
