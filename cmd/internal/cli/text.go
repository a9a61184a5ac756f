package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Printable makes one line of text safe for a terminal. Whatever could move the
// cursor, change colours or reorder the line is written as an escape, like \x1b.
func Printable(text string) string {
	return escape(strings.ReplaceAll(text, "\t", " "), "")
}

func printableLines(text string) string { return escape(strings.TrimRight(text, "\n"), "\n\t") }

func escape(text, allowed string) string {
	unsafe := func(r rune) bool { return !unicode.IsGraphic(r) && !strings.ContainsRune(allowed, r) }
	if utf8.ValidString(text) && !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if unsafe(r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// WriteJSON writes a value on one line. It escapes the characters that JSON
// allows but a terminal would act on.
func WriteJSON[Value any](out io.Writer, value Value) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var safe bytes.Buffer
	for _, r := range string(data) {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	safe.WriteByte('\n')
	_, err = safe.WriteTo(out)
	return err
}

// Count returns a number with its noun, such as "1 fault" or "2 faults".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Percent returns a score from 0 to 1 as text, such as "62.5%".
func Percent(score float64) string { return fmt.Sprintf("%.1f%%", 100*score) }

// Points returns a difference of two scores in percentage points, such as "+1.25".
func Points(difference float64) string { return fmt.Sprintf("%+.2f", 100*difference) }
