// Package starter is the robot that a newcomer starts from.
package starter

import (
	_ "embed" // for the source
	"strings"
)

//go:embed starter.rw1
var source string

// Source returns the robot with a name. Its first comment ends with some lines of advice.
func Source(name string, advice ...string) string {
	return strings.NewReplacer("{name}", name, "{advice}", strings.Join(advice, "\n//   ")).Replace(source)
}
