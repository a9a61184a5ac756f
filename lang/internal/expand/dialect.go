package expand

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
)

// DialectOf tells which dialect a robot is in: 2.0 if a line starts with main()
// before any END.
func DialectOf(folder *Folder) scan.Dialect {
	if !mayBeStructured(folder.Files[0].Text) {
		return scan.Classic
	}
	// An include that fails here fails again, and is reported, when it is parsed.
	lines := newLines(folder, scan.Structured, func(scan.Token, error) {})
	var inExpression, inProcedures, labelled bool
	for line := lines.next(); line != nil; line = lines.next() {
		if len(line) >= 3 && line[0].IsWord("main") && line[1].Is("(") && line[2].Is(")") {
			return scan.Structured
		}
		// No 1.99 line is a heading, so after one END is a command or a name.
		inProcedures = inProcedures || isHeading(line)
		labelled = labelled || holds(line, ":")
		if !inExpression && !inProcedures && isEnd(line, labelled) {
			break
		}
		// In 1.99 the rest of a line after % is a comment, which may end in anything.
		inExpression = lines.unfinished && !holds(line, "%")
	}
	return scan.Classic
}

// mayBeStructured reports false if no + in a text can start an include, and no ( can
// follow main. That saves scanning the whole of a plain 1.99 robot twice.
func mayBeStructured(text string) bool {
	last := byte('\n') // but for spaces
	for i := range len(text) {
		c := text[i]
		if c == '+' && last != ']' && !scan.IsNamePart(rune(last)) || c == '(' && (last == 'n' || last == 'N' || !scan.IsNamePart(rune(last))) {
			return true
		}
		if c != ' ' {
			last = c
		}
	}
	return false
}

func isHeading(line []scan.Token) bool {
	if line[0].IsWord("inline") {
		line = line[1:]
	}
	return len(line) >= 3 && line[0].IsName() && line[1].Is("(") && !line[0].IsWord("end")
}

// isEnd reports whether a line is END, and not a label, a procedure or an assignment
// with that name. Once there is a label, it may be a 1.99 program, in which "END += 1"
// is END and some text to ignore.
func isEnd(line []scan.Token, labelled bool) bool {
	for len(line) > 2 && line[1].Is(":") {
		line = line[2:]
	}
	if !line[0].IsWord("end") || len(line) == 1 {
		return line[0].IsWord("end")
	}
	next := line[1]
	compound := next.Is("++") || next.Is("--") || next.Kind == scan.Symbol && strings.HasSuffix(next.Text, "=")
	return !next.Is(":") && !next.Is("(") && !next.Is("=") && !next.Is("[") && (labelled || !compound)
}
