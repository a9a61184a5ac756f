package guess

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang"
)

// SampleSize is how much of a file is enough to tell what it is. Guessing the code
// page of all of every file would be slow.
const SampleSize = 8 << 10

// Sample returns the start of a file as text, or false if it is not text.
func Sample(data []byte, encoding lang.Encoding) (string, bool) {
	if len(data) > SampleSize {
		// Cut between characters, both of UTF-8 and of UTF-16.
		end := SampleSize
		for end > SampleSize/2 && !utf8.RuneStart(data[end]) {
			end -= 2
		}
		data = data[:end]
	}
	text, err := lang.Decode(data, encoding)
	return text, err == nil
}

// Robots is the words that make up the names of the robots beside a text.
type Robots map[string]bool

// Add takes in the name of a robot's file.
func (r Robots) Add(name string) {
	for word := range strings.FieldsSeq(Key(name)) {
		r[word] = true
	}
}

var (
	comment     = regexp.MustCompile(`(^|\s)[%#].*`)
	programName = regexp.MustCompile(`(?i)\brw1(duel|tour|comp|view)\b`)
	listSyntax  = regexp.MustCompile(`(?i)^(--?\w|@.)|\.rw[01]\b`)
)

// MeantAsList reports whether a text that fails as a list was still meant as one,
// and is not a note that mentions a robot. It was if most of its words are options
// or names of robots. A file that is named as the team's list needs only one such
// word, or a repeated line, as when a name is misspelled five times, or no line at all.
func (r Robots) MeantAsList(name, text string) bool {
	if IsReadMe(name) || !HasListExtension(name) {
		return false
	}
	lines := linesOf(text)
	if slices.ContainsFunc(lines, programName.MatchString) {
		return false // it is a command to type
	}
	var listWords, otherWords int
	for word := range strings.FieldsSeq(strings.Join(lines, " ")) {
		switch {
		case listSyntax.MatchString(word) || r[Key(strings.Trim(word, `"',;`))]:
			listWords++
		case strings.ContainsFunc(word, unicode.IsLetter):
			otherWords++
		}
	}
	repeats := len(lines) > 1 && lines[0] == lines[1]
	return listWords > otherWords || IsTeamList(name) && (listWords > 0 || repeats || len(lines) == 0)
}

// HasSentence reports whether a text has a line of several words, comments aside.
func HasSentence(text string) bool {
	return slices.ContainsFunc(linesOf(text), func(line string) bool { return len(strings.Fields(line)) >= 3 })
}

// linesOf returns what is left of a list's lines without comments and blank space.
func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if line := strings.TrimSpace(comment.ReplaceAllString(line, "")); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
