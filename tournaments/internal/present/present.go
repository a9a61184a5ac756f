// Package present has what the pages of a league's site share with those of a contest
// server: the style sheet, and how numbers, conditions and strangers' text are written.
package present

import _ "embed" // for the style sheet

// Style is the style sheet.
//
//go:embed style.css
var Style string
