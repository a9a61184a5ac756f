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
	"grouped": grouped,
	"heat":    heat,
	"percent": percent,
	"span":    func(e tournaments.Estimate) string { return fmt.Sprintf("%.1f–%.1f", 100*e.Low, 100*e.High) },
	"ordinal": func(index int) int { return index + 1 },
}

func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) + "%" }

// grouped puts commas between the thousands.
func grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// legible marks the characters that could hide text or reorder it. The templates
// see to markup.
func legible(text string) string { return markUnseen(text, "") }

func legibleLines(text string) string { return markUnseen(text, "\n\t") }

func markUnseen(text, allowed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || strings.ContainsRune(allowed, r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
