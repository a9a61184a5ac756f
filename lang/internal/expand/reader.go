// Package expand carries out includes and macros, between the scanner and the
// parser.
//
// A [Reader] takes a robot's [Folder], and gives the parser one line of tokens at
// a time. It keeps a stack of scanners: an include line pushes one, and the end of
// a file pops it. A line that defines a macro is recorded and not passed on. In
// any other line, each use of a macro is replaced by its body, with the arguments
// in place of the parameters, and that is scanned again for macros. Arguments are
// substituted unexpanded, and a name in a body means the definition in force at
// the use.
//
// Macros work on tokens, but must act as if they worked on text. So each token
// notes whether a space came before it, and words that touch after expansion are
// joined into one. The tokens of a body take the span of the macro's use, so that
// errors and the line table point to what the author wrote. If an expansion
// fails, the line ends in a scan.Failed token, which the parser does not report
// again.
//
// Lines are read only on demand, so nothing after END is included or expanded.
// The scanner needs the dialect, and main() may be in an include, so [DialectOf]
// first reads the lines once with includes but without macros.
//
// A few lines can expand exponentially, and robots come from strangers. Depth,
// size and the work of expansion are therefore all counted against limits, and
// passing one stops the compiler.
package expand

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// The limits that keep a hostile robot from taking long to refuse.
const (
	maxFiles        = 256
	maxNameLength   = 255
	maxIncludeDepth = 16
	maxIncludes     = 4096    // include lines carried out
	maxTotalSize    = 4 << 20 // bytes of text, counting an include each time
	maxMacroDepth   = 64
	maxExpansion    = 1 << 20 // characters that macros handle
	maxParameters   = 9
)

// MaxTokens is the most words and symbols after expansion. No single file has more.
const MaxTokens = 1 << 20

// lines is the scanned lines of a robot with its includes in place.
type lines struct {
	folder   *Folder
	dialect  scan.Dialect
	refuse   func(include scan.Token, err error)
	refused  bool       // after which no include is carried out
	open     []openFile // the main file, then each include within the last
	size     int
	includes int
	buffer   []scan.Token
	links    []Link
}

// Link is an include line and the file that it names.
type Link struct {
	source.Span
	Target *source.File
}

type openFile struct {
	file    *source.File
	scanner *scan.Scanner
}

func newLines(folder *Folder, dialect scan.Dialect, refuse func(scan.Token, error)) *lines {
	l := &lines{folder: folder, dialect: dialect, refuse: refuse}
	l.push(folder.Files[0])
	return l
}

func (l *lines) push(file *source.File) {
	dialect := l.dialect
	if file.BuiltIn {
		dialect = scan.Structured
	}
	l.size += len(file.Text)
	l.open = append(l.open, openFile{file, scan.New(file, dialect)})
}

// next returns a line that is valid until the next call, or nil at the end.
func (l *lines) next() []scan.Token {
	for len(l.open) > 0 {
		l.buffer = l.open[len(l.open)-1].scanner.Line(l.buffer[:0])
		switch {
		case len(l.buffer) == 0:
			l.open = l.open[:len(l.open)-1]
		case l.buffer[0].Kind != scan.Include || len(l.buffer) > 1:
			return l.buffer
		case !l.refused:
			if err := l.include(l.buffer[0]); err != nil {
				l.refused = true
				l.refuse(l.buffer[0], err)
			}
		}
	}
	return nil
}

func (l *lines) include(line scan.Token) error {
	file, err := l.folder.open(line.Text, line.File)
	l.includes++
	switch {
	case err != nil:
		return err
	case file.BuiltIn && file.Name == MovesName && l.dialect == scan.Classic:
		return errors.New("it is written in RW1 2.0, and a program is 2.0 only if it defines main()")
	case slices.ContainsFunc(l.open, func(o openFile) bool { return o.file == file }):
		return errors.New("it is already being read, so the includes form a cycle")
	case len(l.open) > maxIncludeDepth:
		return fmt.Errorf("includes are nested over the limit of %d deep", maxIncludeDepth)
	case l.includes > maxIncludes:
		return fmt.Errorf("the robot is over the limit of %d includes", maxIncludes)
	case l.size+len(file.Text) > maxTotalSize:
		return errTooMuchText()
	}
	l.links = append(l.links, Link{line.Span, file})
	l.push(file)
	return nil
}

// DialectOf tells which dialect a robot is in: 2.0 if a line starts with main()
// before any END.
func DialectOf(folder *Folder) scan.Dialect {
	// An include that fails here fails again, and is reported, when it is parsed.
	lines := newLines(folder, scan.Structured, func(scan.Token, error) {})
	for line := lines.next(); line != nil; line = lines.next() {
		if len(line) >= 3 && line[0].IsWord("main") && line[1].Is("(") && line[2].Is(")") {
			return scan.Structured
		}
		for len(line) > 2 && line[1].Is(":") {
			line = line[2:]
		}
		if line[0].IsWord("end") && (len(line) == 1 || !line[1].Is(":") && !line[1].Is("(")) {
			break
		}
	}
	return scan.Classic
}

// Reader hands the parser a robot's lines with includes and macros carried out.
type Reader struct {
	lines  *lines
	macros *macros
	report *source.Report
	tokens int
	spent  int // of the lines' size, from the allowance
}

// NewReader returns a reader at the start of a robot. The defines outrank the
// macros of the same names in the source. The allowance, unless nil, is the
// characters that files and macros may still bring, and falls as they do.
func NewReader(folder *Folder, dialect scan.Dialect, defines map[string]string, allowance *int, report *source.Report) *Reader {
	refuse := func(include scan.Token, err error) {
		// Without the file, most of what follows would be wrong too.
		report.Fatalf(include.Span, "cannot include %q: %v", source.Short(include.Text), err)
	}
	return &Reader{lines: newLines(folder, dialect, refuse), macros: newMacros(defines, dialect, allowance, report), report: report}
}

// Macros returns the definitions met so far, in order.
func (r *Reader) Macros() []*Macro { return r.macros.all }

// Override returns the tokens that a define gives a name, as if they stood at a
// place.
func (r *Reader) Override(name string, at source.Span) (tokens []scan.Token, found bool) {
	override, found := r.macros.overrides[name]
	tokens = slices.Clone(override.body)
	for i := range tokens {
		tokens[i].Span = at
	}
	tokens, ok := r.macros.expand(nil, tokens, 0)
	if !ok {
		tokens = append(tokens, scan.Token{Span: at, Kind: scan.Failed})
	}
	return joinWords(tokens), found
}

// Links returns the includes carried out so far.
func (r *Reader) Links() []Link { return r.lines.links }

// Line returns the next line that has tokens, or nil at the end. The tokens are
// valid until the next call.
func (r *Reader) Line() []scan.Token {
	for line := r.lines.next(); line != nil && !r.report.Stopped(); line = r.lines.next() {
		r.macros.spend(line[0], r.lines.size-r.spent)
		r.spent = r.lines.size
		defines := r.macros.define(line)
		if !defines {
			line = r.macros.expandLine(line)
		}
		r.tokens += len(line)
		if r.tokens > MaxTokens {
			r.report.Fatalf(line[0].Span, "with its includes and macros, the robot is over the limit of %d words and symbols", MaxTokens)
		} else if !defines && len(line) > 0 {
			return line
		}
	}
	return nil
}

// Remainder returns the place of the first text that Line has not returned,
// and carries nothing out.
func (r *Reader) Remainder() (at source.Span, found bool) {
	for _, open := range slices.Backward(r.lines.open) {
		if line := open.scanner.Line(nil); len(line) > 0 {
			return line[0].To(line[len(line)-1].Span), true
		}
	}
	return source.Span{}, false
}
