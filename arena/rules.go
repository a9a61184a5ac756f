package arena

import (
	"fmt"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// RulesVersion names the rules that this package plays by. Whatever stores a
// battle stores this number with it.
const RulesVersion = 1

// The limits of a battle.
const (
	MaxRobots    = vm.MaxLanes
	MaxFieldSide = 256
	MaxTicks     = 32767
	MaxParameter = 9999 // of any rule parameter, and of starting supplies
)

// Rules are the options and parameters of a battle. Start from [DefaultRules].
type Rules struct {
	Ticks      int  // after which the battle is a draw
	Groups     bool // -gr: robots of one AUTHOR are one side, and the radio works
	Deathmatch bool // -dm: boxes and reactors come back

	Energy       int // that a robot starts with
	Missiles     int // that a robot starts with
	MaxEnergy    int // that a reactor charges to
	MaxMissiles  int // that boxes fill to
	Box          int // missiles in a box
	StoneHits    int // that crumble a stone
	BoxBlast     int // energy lost within 1 cell of a box that is shot
	ReactorBlast int // energy lost within 2 cells of a reactor that is shot
	Respawn      int // ticks until a box or reactor comes back
}

// DefaultRules returns the rules of a battle with no options.
func DefaultRules() Rules {
	return Rules{
		Ticks:  10000,
		Energy: 5, Missiles: 40, MaxEnergy: 10, MaxMissiles: 99, Box: 10,
		StoneHits: 6, BoxBlast: 2, ReactorBlast: 3, Respawn: 200,
	}
}

// Parameter is a number in the rules, by the name that --rule knows it by.
type Parameter struct {
	Name  string
	Value int
}

// parameter ties a name and a least value to its place in a Rules.
type parameter struct {
	name  string
	least int
	value *int
}

func (r *Rules) parameters() [9]parameter {
	return [...]parameter{
		{"energy", 1, &r.Energy},
		{"missiles", 0, &r.Missiles},
		{"max_energy", 0, &r.MaxEnergy},
		{"max_missiles", 0, &r.MaxMissiles},
		{"box", 0, &r.Box},
		{"stone_hits", 1, &r.StoneHits},
		{"box_blast", 0, &r.BoxBlast},
		{"reactor_blast", 0, &r.ReactorBlast},
		{"respawn", 1, &r.Respawn},
	}
}

// Parameters lists what [Rules.Set] can change, in a fixed order.
func (r Rules) Parameters() []Parameter {
	var list []Parameter
	for _, p := range r.parameters() {
		list = append(list, Parameter{p.name, *p.value})
	}
	return list
}

// Set changes the parameter of this name, such as "stone_hits".
func (r *Rules) Set(name string, value int) error {
	var names []string
	for _, p := range r.parameters() {
		if p.name != name {
			names = append(names, p.name)
			continue
		}
		err := checkRange(name, value, p.least, MaxParameter)
		if err == nil {
			*p.value = value
		}
		return err
	}
	return fmt.Errorf("there is no rule %q; the rules are %s", name, strings.Join(names, ", "))
}

// Validate reports the first value that is out of range.
func (r Rules) Validate() error {
	for _, p := range r.parameters() {
		// A name that reached the error directly would move the rules to the heap.
		if value := *p.value; value < p.least || value > MaxParameter {
			return checkRange(strings.Clone(p.name), value, p.least, MaxParameter)
		}
	}
	return checkRange("ticks", r.Ticks, 1, MaxTicks)
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s is %d, outside the limit of %d..%d", name, value, least, most)
	}
	return nil
}
