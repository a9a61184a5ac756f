// Package contest is what a playground knows of the contest that serves it. The page
// passes it from the server to the engine.
package contest

// Contest is the public part of a contest's settings. It has none of its seeds.
type Contest struct {
	Title  string  `json:"title"`
	Fields []Field `json:"fields"` // at least one
	Intake Intake  `json:"intake"`
}

// Intake is how a contest compiles and admits a team. Its fields are those of the
// compiler's options and of package admit, and the zero Intake has their defaults.
type Intake struct {
	Defines map[string]string `json:"defines"`
	Strict  bool              `json:"strict"`
	Only199 bool              `json:"only199"`

	Commands int `json:"commands"`
	Cells    int `json:"cells"`
}

// Field is one of the maps that every round is played on.
type Field struct {
	Name       string `json:"name"`       // empty if it is the only one
	Conditions string `json:"conditions"` // with the rules, as package conditions encodes them
}
