package tournaments

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/rw1g/rw1/arena"
)

// description is all that decides a battle beside its robots and seed. Its JSON
// is a key in databases, so the same conditions must give the same text in every
// release: a field that is added must be left out when it has its old meaning.
type description struct {
	RulesVersion int            `json:"rules_version"`
	Ticks        int            `json:"ticks"`
	Deathmatch   bool           `json:"deathmatch"`
	Rules        map[string]int `json:"rules,omitempty"` // those that are not the default

	Map     string        `json:"map,omitempty"`
	Terrain arena.Terrain `json:"terrain,omitempty"`
	Width   int           `json:"width,omitempty"`
	Height  int           `json:"height,omitempty"`
}

func describe(conditions arena.Setup) string {
	rules := conditions.Rules
	d := description{RulesVersion: arena.RulesVersion, Ticks: rules.Ticks, Deathmatch: rules.Deathmatch, Rules: map[string]int{}}
	defaults := arena.DefaultRules().Parameters()
	for i, parameter := range rules.Parameters() {
		if parameter != defaults[i] {
			d.Rules[parameter.Name] = parameter.Value
		}
	}
	if conditions.Field != nil {
		d.Map = conditions.Field.Map()
	} else {
		d.Terrain = conditions.Terrain
		d.Width, d.Height = conditions.Size()
	}
	text, _ := json.Marshal(d) // numbers and strings always encode
	return string(text)
}

// parseConditions is the inverse of describe.
func parseConditions(text string, seed uint64) (arena.Setup, error) {
	var d description
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return arena.Setup{}, fmt.Errorf("a league's conditions are damaged: %w", err)
	}
	if d.RulesVersion != arena.RulesVersion {
		return arena.Setup{}, fmt.Errorf("the league was played by rules version %d, and this release has version %d",
			d.RulesVersion, arena.RulesVersion)
	}
	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: seed, Terrain: d.Terrain, Width: d.Width, Height: d.Height}
	setup.Rules.Ticks, setup.Rules.Groups, setup.Rules.Deathmatch = d.Ticks, true, d.Deathmatch
	var err error
	if d.Map != "" {
		setup.Field, err = arena.ParseMap("the stored map", d.Map)
	}
	for name, value := range d.Rules {
		err = cmp.Or(err, setup.Rules.Set(name, value))
	}
	return setup, err
}
