// Package robots holds the bundled robots, teams and maps.
package robots

import "embed"

// FS has the bundled files. The first line of each is a comment that says what it is.
//
//go:embed *.rw1 *.txt examples ladder maps maze teams
var FS embed.FS

// Sparring is the name in FS of the robot that joins a battle with only one side.
// It never changes, since old seeds must give the same battles.
const Sparring = "sparring.rw1"
