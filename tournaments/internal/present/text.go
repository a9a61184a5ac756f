package report

import (
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"unicode"

	"github.com/rw1g/rw1/tournaments"
)

var formatters = template.FuncMap{
	"grouped":    grouped,
	"heat":       heatClass,
	"percent":    percent,
	"span":       span,
	"tallyCells": tallyCells,
	"ordinal":    func(index int) int { return index + 1 },
}

func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) + "%" }

func span(e tournaments.Estimate) string { return fmt.Sprintf("%.1f–%.1f", 100*e.Low, 100*e.High) }

// grouped puts commas between the thousands.
func grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// legible replaces the characters that could hide text or reorder it with U+FFFD.
// Markup is left for the templates to escape.
func legible(text string) string { return replaceNonGraphic(text, "") }

func legibleLines(text string) string { return replaceNonGraphic(text, "\n\t") }

func replaceNonGraphic(text, allowed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || strings.ContainsRune(allowed, r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
