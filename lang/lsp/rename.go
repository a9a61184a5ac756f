package lsp

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

var errNoName = errors.New("there is no name to rename here")

func (s *server) prepareRename(params protocol.TextDocumentPositionParams) (*protocol.RangeWithPlaceholder, error) {
	c, open := s.cursorAt(params)
	if !open {
		return nil, nil
	}
	n, word := c.name()
	if err := s.checkRenamable(c, n, word); err != nil {
		return nil, err
	}
	return &protocol.RangeWithPlaceholder{Range: c.robot.rangeOf(word), Placeholder: word.Text()}, nil
}

func (s *server) rename(params protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	c, open := s.cursorAt(params.TextDocumentPositionParams)
	if !open {
		return nil, errNoName
	}
	n, word := c.name()
	if err := s.checkRenamable(c, n, word); err != nil {
		return nil, err
	}
	newText := params.NewName
	if n.kind == macroKind {
		newText = "@" + strings.TrimPrefix(newText, "@")
	}
	if err := s.checkNewName(c.robot, n, newText); err != nil {
		return nil, err
	}
	plan := newRenaming(s, n, newText)
	if err := plan.gather(c.robot.Files[0].Path, placeOf(word)); err != nil {
		return nil, err
	}
	if err := plan.verify(); err != nil {
		return nil, err
	}
	return plan.workspaceEdit(), nil
}

// checkRenamable refuses what no new name could make right.
func (s *server) checkRenamable(c cursor, n *name, word source.Span) error {
	switch {
	case n == nil:
		return errNoName
	case !n.isSpelled(word.Text()):
		return errMadeByMacro(n)
	case c.alone:
		return errors.New("no robot includes this file, so the renaming cannot be checked")
	case c.robot.Report.Failed():
		// The compiler skips the rest of a wrong statement, and any uses in it.
		return errHasErrors(c.robot)
	}
	return s.checkDefinition(n)
}

func errMadeByMacro(n *name) error { return fmt.Errorf("%s is made by a macro", source.Short(n.text)) }

func errHasErrors(r *robot) error {
	return fmt.Errorf("%s has errors, which could hide uses of the name: correct them first", r.Files[0].Name)
}

func (s *server) checkDefinition(n *name) error {
	switch {
	case n.definition.File.BuiltIn:
		return fmt.Errorf("%s is defined in the built-in include %s", source.Short(n.text), n.definition.File.Name)
	case !n.isSpelled(n.definition.Text()):
		return errMadeByMacro(n)
	case s.isGivenByDefine(n, n.text):
		return fmt.Errorf("%s is given by --define", source.Short(n.text))
	}
	return nil
}

// isGivenByDefine reports whether a --define would replace the value of a name that
// had this spelling.
func (s *server) isGivenByDefine(n *name, text string) bool {
	bare := strings.TrimPrefix(text, "@")
	_, plain := s.options.Defines[bare]
	_, marked := s.options.Defines["@"+bare]
	return (plain || marked) && (n.kind == macroKind || n.kind == constantKind && !n.isLocal())
}

func (s *server) checkNewName(r *robot, n *name, text string) error {
	bare := text
	if n.kind == macroKind {
		bare = text[len("@"):]
	}
	_, isRegister := ast.RegisterNamed(text)
	switch {
	case bare == "" || bare[0] <= '9' || strings.TrimFunc(bare, scan.IsNamePart) != "":
		return fmt.Errorf("%q is not a name: a name is ASCII letters, digits and _, and does not start with a digit", source.Short(text))
	case isRegister:
		return fmt.Errorf("%s is a register", text)
	case ast.IsKeyword(text, r.Syntax.Dialect):
		return fmt.Errorf("%s is a keyword", text)
	case n.declared != nil && n.declared == r.Symbols.Start && !n.isSpelled(text):
		return fmt.Errorf("the robot starts at %s, so that must keep its name", n.text)
	case s.isGivenByDefine(n, text):
		return fmt.Errorf("%s is given by --define", source.Short(text))
	}
	return nil
}

func (p *renaming) workspaceEdit() *protocol.WorkspaceEdit {
	changes := map[string][]protocol.TextEdit{}
	for path, file := range p.files {
		uri := p.server.uriOf(path)
		for _, span := range file.sortedSpans(len(p.old.text)) {
			changes[uri] = append(changes[uri], protocol.TextEdit{Range: file.robot.rangeOf(span), NewText: p.newText})
		}
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}

// sortedSpans takes the length of the old name, which is the same in any letter case.
func (f *editedFile) sortedSpans(length int) []source.Span {
	var spans []source.Span
	for _, start := range slices.Sorted(maps.Keys(f.starts)) {
		spans = append(spans, source.Span{File: f.File, Start: start, End: start + int32(length)})
	}
	return spans
}
