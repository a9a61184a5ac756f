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
// errors and the line table point to what the author wrote. A use whose
// expansion fails becomes a scan.Failed token, which the parser does not report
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
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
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
)

// MaxTokens is the most words and symbols after expansion. No single file has more.
const MaxTokens = 1 << 20

// MaxParameters is the most that a macro can have.
const MaxParameters = 9

// Reader hands the parser a robot's lines with includes and macros carried out.
type Reader struct {
	lines  *lines
	macros *macros
	report *source.Report
	tokens int
	spent  int    // of the lines' size, on the meter
	hashed []byte // a buffer for the last line
}

// NewReader returns a reader at the start of a robot. The defines outrank the
// macros of the same names in the source. The meter counts the characters that files
// and macros bring.
func NewReader(folder *Folder, dialect scan.Dialect, defines map[string]string, meter *source.Meter, report *source.Report) *Reader {
	refuse := func(include scan.Token, err error) {
		// Without the file, most of what follows would be wrong too.
		problem := report.Fatalf(include.Span, "cannot include %q: %v", source.Short(include.Text), err)
		if dialect == scan.Structured && include.Text != "" && !strings.Contains(include.Text, ".") {
			problem.Hintf("to go on with an expression, put the + at the end of the line above")
		}
	}
	return &Reader{lines: newLines(folder, dialect, refuse), macros: newMacros(defines, dialect, meter, report), report: report}
}

// Macros returns the definitions met so far, in order.
func (r *Reader) Macros() []*Macro { return r.macros.all }

// Override returns the tokens that a define gives a name, as if they stood at a
// place.
func (r *Reader) Override(name string, at source.Span) (tokens []scan.Token, found bool) {
	override, found := r.macros.overrides[name]
	if found {
		r.macros.applied[name] = true
	}
	tokens = slices.Clone(override.body)
	for i := range tokens {
		tokens[i].Span = at
	}
	return joinWords(r.macros.expandEach(nil, tokens)), found
}

// UsedDefines returns, in order, the names of the defines that have met a macro or a constant so far.
func (r *Reader) UsedDefines() []string { return slices.Sorted(maps.Keys(r.macros.applied)) }

// Inclusions returns the includes carried out so far, in order.
func (r *Reader) Inclusions() []*source.Inclusion { return r.lines.inclusions }

// Inclusion returns the one that the last line came from, or nil for the main file.
func (r *Reader) Inclusion() *source.Inclusion { return r.lines.current }

// PercentLine is [scan.Scanner.PercentLine] for the line after the last.
func (r *Reader) PercentLine() (at source.Span, tokens []scan.Token) {
	if len(r.lines.open) == 0 {
		return source.Span{}, nil
	}
	return r.lines.open[len(r.lines.open)-1].scanner.PercentLine()
}

// Line returns the next line that has tokens, or nil at the end. The tokens are
// valid until the next call.
func (r *Reader) Line() []scan.Token {
	for line := r.lines.next(); line != nil && !r.report.Stopped(); line = r.lines.next() {
		r.macros.spend(&line[0], r.lines.size-r.spent)
		r.spent = r.lines.size
		defines := r.macros.define(line)
		if !defines {
			line = r.macros.expandLine(line)
		}
		r.tokens += len(line)
		if r.tokens > MaxTokens {
			r.report.Fatalf(line[0].Span, "with its includes and macros, the robot is over the limit of %d words and symbols", MaxTokens)
		} else if !defines && len(line) > 0 {
			r.addToDigests(line)
			return line
		}
	}
	return nil
}

func (r *Reader) addToDigests(line []scan.Token) {
	if r.lines.current == nil {
		return
	}
	r.hashed = r.hashed[:0]
	for i := range line {
		r.hashed = append(append(r.hashed, byte(line[i].Kind)), line[i].Text...)
	}
	hash := fnv.New64a()
	_, _ = hash.Write(r.hashed) // it never fails
	for inclusion := r.lines.current; inclusion != nil; inclusion = inclusion.Parent {
		inclusion.Digest = vm.Mix(inclusion.Digest ^ hash.Sum64())
	}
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
