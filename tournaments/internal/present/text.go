package present

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/rw1g/rw1/tournaments"
)

// Percent writes a share with one decimal.
func Percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) + "%" }

// Span writes the confidence interval of a share, in percent.
func Span(e tournaments.Estimate) string { return fmt.Sprintf("%.1f–%.1f", 100*e.Low, 100*e.High) }

// Grouped puts commas between the thousands.
func Grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Count writes a number of things, given a noun whose plural ends in s.
func Count[Number int | int64](n Number, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Grouped(int64(n)) + " " + noun + "s"
}

// Legible replaces the characters that could hide text or reorder it with U+FFFD.
// Markup is left for the templates to escape.
func Legible(text string) string { return replaceNonGraphic(text, "") }

// LegibleLines is [Legible] for text with line breaks and tabs.
func LegibleLines(text string) string { return replaceNonGraphic(text, "\n\t") }

func replaceNonGraphic(text, allowed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || strings.ContainsRune(allowed, r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
