package lsp

import (
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// macroSearch finds a name in the bodies of the macros that produce it. It reads each
// body at most once, even over several names, so its time is linear.
type macroSearch struct {
	robot    *robot
	searched map[*name]bool
	followed map[source.Span]bool
	nested   map[string]bool // the macros met within bodies
}

func newMacroSearch(r *robot) *macroSearch {
	return &macroSearch{robot: r, searched: map[*name]bool{}, followed: map[source.Span]bool{}, nested: map[string]bool{}}
}

func (s *macroSearch) mentions(n *name) []source.Span {
	if n.kind == macroKind {
		return nil
	}
	var pending []*name
	for _, span := range distinct(n.definitionAndUses()) {
		for _, token := range s.robot.tokensOf(span.File).overlapping(span) {
			pending = append(pending, s.definitionsAt(token)...)
		}
	}
	var found []source.Span
	for ; len(pending) > 0; pending = pending[1:] {
		if macro := pending[0]; !s.searched[macro] {
			s.searched[macro] = true
			body := s.robot.tokensOf(macro.definition.File).restOfLine(macro.definition)
			found = append(found, n.spelledIn(body)...)
			pending = append(pending, s.definitionsWithin(body)...)
		}
	}
	return found
}

func (s *macroSearch) definitionsAt(use scan.Token) []*name {
	if s.followed[use.Span] {
		return nil
	}
	s.followed[use.Span] = true
	return s.robot.names().usedAt[use.Span]
}

// definitionsWithin takes every definition of each macro in a body, because the
// compiler does not record which were in force when that body was expanded.
func (s *macroSearch) definitionsWithin(body tokenList) []*name {
	var definitions []*name
	for _, token := range body {
		if token.Kind == scan.Macro && !s.nested[token.Text] {
			s.nested[token.Text] = true
			definitions = append(definitions, s.robot.names().macros[token.Span.Text()]...)
		}
	}
	return definitions
}
