// Package conditions converts a battle's conditions to and from text. The
// conditions are its rules and its field: all that decides it apart from the
// robots and the seed. In memory they are an [arena.Setup].
//
// The text is the key under which a database stores battles, and is hashed into
// battle IDs, so the same conditions give the same bytes in every release. A
// league's site also hands it to the browser player.
package conditions

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/rw1g/rw1/arena"
)

// encoded is the JSON object of the text. Its keys and their order must never
// change, and a key that is added must be left out when it has its old meaning.
type encoded struct {
	RulesVersion int            `json:"rules_version"`
	Ticks        int            `json:"ticks"`
	Deathmatch   bool           `json:"deathmatch"`
	Rules        map[string]int `json:"rules,omitempty"` // those that are not the default

	// A field is either a map, or a terrain and a size for the seed to generate.
	Map     string        `json:"map,omitempty"`
	Terrain arena.Terrain `json:"terrain,omitempty"`
	Width   int           `json:"width,omitempty"`
	Height  int           `json:"height,omitempty"`
}

// Encode returns the text of a setup's conditions. It leaves out the robots, the
// seed, and Rules.Groups, which is always on between teams. The setup's Field
// must be nil or valid.
func Encode(setup arena.Setup) string {
	e := encoded{
		RulesVersion: arena.RulesVersion,
		Ticks:        setup.Rules.Ticks,
		Deathmatch:   setup.Rules.Deathmatch,
		Rules:        map[string]int{},
	}
	for _, rule := range ChangedRules(setup.Rules) {
		e.Rules[rule.Name] = rule.Value
	}
	if setup.Field != nil {
		e.Map = setup.Field.Map()
	} else {
		e.Terrain = setup.Terrain
		e.Width, e.Height = setup.Size()
	}
	text, _ := json.Marshal(e) // numbers and strings always encode
	return string(text)
}

// Decode returns the setup that a text from [Encode] describes, with
// Rules.Groups on, no robots, and a seed of 0. It refuses the text of another
// [arena.RulesVersion]. Whether a battle fits the field is for [arena.New] to say.
func Decode(text string) (arena.Setup, error) {
	var e encoded
	if err := json.Unmarshal([]byte(text), &e); err != nil {
		return arena.Setup{}, fmt.Errorf("a league's conditions are damaged: %w", err)
	}
	if e.RulesVersion != arena.RulesVersion {
		return arena.Setup{}, fmt.Errorf("the league was played by rules version %d, and this release has version %d",
			e.RulesVersion, arena.RulesVersion)
	}
	rules, err := e.rules()
	if err != nil {
		return arena.Setup{}, err
	}
	if e.Map == "" {
		return arena.Setup{Rules: rules, Terrain: e.Terrain, Width: e.Width, Height: e.Height}, nil
	}
	field, err := arena.ParseMap("the stored map", e.Map)
	if err != nil {
		return arena.Setup{}, err
	}
	return arena.Setup{Rules: rules, Field: field}, nil
}

func (e encoded) rules() (arena.Rules, error) {
	rules := arena.DefaultRules()
	rules.Ticks = e.Ticks
	rules.Groups = true
	rules.Deathmatch = e.Deathmatch
	// The names are sorted so that the same text always gives the same error.
	for _, name := range slices.Sorted(maps.Keys(e.Rules)) {
		if err := rules.Set(name, e.Rules[name]); err != nil {
			return arena.Rules{}, err
		}
	}
	return rules, rules.Validate()
}

// ChangedRules returns the parameters that differ from [arena.DefaultRules], in
// the order of [arena.Rules.Parameters]. Ticks, Groups and Deathmatch are not
// parameters.
func ChangedRules(rules arena.Rules) []arena.Parameter {
	var changed []arena.Parameter
	defaults := arena.DefaultRules().Parameters()
	for i, parameter := range rules.Parameters() {
		if parameter != defaults[i] {
			changed = append(changed, parameter)
		}
	}
	return changed
}
