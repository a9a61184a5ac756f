package expand

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// lines is the scanned lines of a robot with its includes in place.
type lines struct {
	folder     *Folder
	dialect    scan.Dialect
	refuse     func(include scan.Token, err error)
	refused    bool       // after which no include is carried out
	open       []openFile // the main file, then each include within the last
	size       int
	buffer     []scan.Token
	inclusions []*source.Inclusion

	// Of the last line.
	current    *source.Inclusion
	unfinished bool // it ends where an operand must follow
}

type openFile struct {
	file      *source.File
	scanner   *scan.Scanner
	inclusion *source.Inclusion
}

func newLines(folder *Folder, dialect scan.Dialect, refuse func(scan.Token, error)) *lines {
	l := &lines{folder: folder, dialect: dialect, refuse: refuse}
	l.push(folder.Files[0], nil)
	return l
}

func (l *lines) push(file *source.File, inclusion *source.Inclusion) {
	dialect := l.dialect
	if file.BuiltIn {
		dialect = scan.Structured
	}
	l.size += len(file.Text)
	l.open = append(l.open, openFile{file, scan.New(file, dialect), inclusion})
}

// next returns a line that is valid until the next call, or nil at the end.
func (l *lines) next() []scan.Token {
	for len(l.open) > 0 {
		top := l.open[len(l.open)-1]
		l.buffer = top.scanner.Line(l.buffer[:0])
		if len(l.buffer) > 0 && l.continuesExpression(&l.buffer[0]) {
			l.buffer = top.scanner.Continuation(l.buffer[0])
		}
		switch {
		case len(l.buffer) == 0:
			l.open = l.open[:len(l.open)-1]
		case l.buffer[0].Kind != scan.Include || len(l.buffer) > 1:
			l.current, l.unfinished = top.inclusion, l.dialect == scan.Structured && wantsOperand(l.buffer)
			return l.buffer
		case !l.refused:
			if err := l.include(l.buffer[0], top.inclusion); err != nil {
				l.refused = true
				l.refuse(l.buffer[0], err)
			}
		}
	}
	return nil
}

// continuesExpression reports whether the + that starts a line is a sign. A file
// that exists is included even there, since it may hold the operand.
func (l *lines) continuesExpression(first *scan.Token) bool {
	if first.Kind != scan.Include || !l.unfinished || strings.Contains(first.Text, ".") {
		return false
	}
	_, err := l.folder.Open(Request{first.Text, first.File.Index})
	return err != nil
}

func wantsOperand(line []scan.Token) bool {
	last := &line[len(line)-1]
	if _, _, defines := splitDefinition(line); defines {
		return false
	}
	switch {
	case last.Is(":"):
		return holds(line, "?")
	case last.Is("{"):
		return len(line) > 1 && line[len(line)-2].Is("=")
	}
	return last.IsWord("MOD") || last.Kind == scan.Symbol && !slices.Contains([]string{")", "]", "}", ";", "++", "--"}, last.Text)
}

func holds(line []scan.Token, symbol string) bool {
	return slices.ContainsFunc(line, func(token scan.Token) bool { return token.Is(symbol) })
}

func (l *lines) include(line scan.Token, parent *source.Inclusion) error {
	file, err := l.folder.Open(Request{line.Text, line.File.Index})
	switch {
	case err != nil:
		return err
	case file.BuiltIn && file.Name == MovesName && l.dialect == scan.Classic:
		return errors.New("it is written in RW1 2.0, and a program is 2.0 only if it defines main()")
	case slices.ContainsFunc(l.open, func(o openFile) bool { return o.file == file }):
		return errors.New("it is already being read, so the includes form a cycle")
	case len(l.open) > maxIncludeDepth:
		return fmt.Errorf("includes are nested over the limit of %d deep", maxIncludeDepth)
	case len(l.inclusions) == maxIncludes:
		return fmt.Errorf("the robot is over the limit of %d includes", maxIncludes)
	case l.size+len(file.Text) > maxTotalSize:
		return errTooMuchText()
	}
	inclusion := &source.Inclusion{Span: line.Span, Target: file, Parent: parent}
	l.inclusions = append(l.inclusions, inclusion)
	l.push(file, inclusion)
	return nil
}
