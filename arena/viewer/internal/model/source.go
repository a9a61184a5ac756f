package model

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// longestRow is the most characters of a line that are laid out.
const longestRow = 300

func (d *Debugger) sourceList() List {
	l, marks := d.listing, d.marks()
	return List{Rows: l.rows(), Row: func(row int) Row {
		_, line := l.locate(row)
		if l.lines != nil && line == 0 {
			return Row{Heading: true, Spans: []Span{{l.text(row), Secondary}}}
		}
		_, coded := slices.BinarySearch(l.coded, row)
		return Row{
			Gutter: strconv.Itoa(line), Spans: l.spans(row),
			Ran: slices.Contains(marks.ran, row), Next: row == marks.next, Faulted: row == marks.faulted, Died: row == marks.died,
			Breakpoint: d.breakpoints[row], NeverRun: coded && !d.everRun[row],
		}
	}}
}

func (l *listing) spans(row int) []Span {
	if l.lines == nil {
		if len(l.program.Bytecode().Positions) == 0 {
			return highlight(l.text(row), ";")
		}
		return append(highlight(l.text(row), ";"), Span{"  ; " + l.place(row), Comment})
	}
	if l.modern {
		return highlight(l.text(row), "//")
	}
	return highlight(l.text(row), "%")
}

// ExpandTabs returns the start of a line, with its tabs as spaces.
func ExpandTabs(line string) []rune {
	const tabWidth = 4
	var letters []rune
	for _, r := range line {
		if len(letters) >= longestRow {
			break
		}
		if r == '\t' {
			letters = append(letters, slices.Repeat([]rune{' '}, tabWidth-len(letters)%tabWidth)...)
		} else {
			letters = append(letters, r)
		}
	}
	return letters
}

// highlight colours one line without parsing the program, which is enough for reading.
func highlight(line, commentMark string) []Span {
	var spans []Span
	for rest := string(ExpandTabs(line)); rest != ""; {
		span := firstSpan(rest, commentMark)
		spans = append(spans, span)
		rest = rest[len(span.Text):]
	}
	return spans
}

func firstSpan(text, commentMark string) Span {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	through := func(opening, closing string) string {
		_, after, _ := strings.Cut(text[len(opening):], closing)
		return text[:len(text)-len(after)]
	}
	word := text[:len(text)-len(strings.TrimLeftFunc(text, inWord))]
	switch {
	case strings.HasPrefix(text, commentMark):
		return Span{text, Comment}
	case strings.HasPrefix(text, "/*"):
		return Span{through("/*", "*/"), Comment}
	case text[0] == '"':
		return Span{through(`"`, `"`), Quoted}
	case word == "":
		return Span{string([]rune(text)[:1]), Plain}
	case unicode.IsDigit(rune(word[0])):
		return Span{word, Number}
	case strings.Contains(keywords, " "+strings.ToLower(word)+" "):
		return Span{word, Keyword}
	}
	return Span{word, Plain}
}

const keywords = " robot author color image on hit front back left right eye gun end mod" +
	" if else while do for break continue goto call ret pop def" +
	" switch case default const repeat var return inline" +
	" shot step act radar spy say test send recv print dump "
