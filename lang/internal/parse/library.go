package parse

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Two includes may both include a third. Its second copy is then left out, if that
// is the same as the first and would define its names again. Other files are laid
// out each time, since they may be statements, or differ by their macros. None of
// this changes a robot that compiled before, since a second definition was an error.

// noteInclusion records which inclusion the new statements at the top came from.
func (p *parser) noteInclusion(inclusion *source.Inclusion) {
	for len(p.inclusions) < len(p.program.Body) {
		p.inclusions = append(p.inclusions, inclusion)
	}
}

func (p *parser) dropRepeatedLibraries() {
	repeated := repeatedInclusions(p.reader.Inclusions())
	if len(repeated) == 0 {
		return
	}
	// An inclusion's statements, with those of its own includes, stand together.
	first, end := map[*source.Inclusion]int{}, map[*source.Inclusion]int{}
	for i, inclusion := range p.inclusions {
		for ; inclusion != nil; inclusion = inclusion.Parent {
			if end[inclusion] == 0 {
				first[inclusion] = i
			}
			end[inclusion] = i + 1
		}
	}
	var kept []ast.Stmt
	body, runsOn := p.program.Body, false
	for i := 0; i < len(body); {
		next := i
		for inclusion := p.inclusions[i]; inclusion != nil; inclusion = inclusion.Parent {
			if repeated[inclusion] && first[inclusion] == i && p.isLibrary(body[i:end[inclusion]], runsOn) {
				next = end[inclusion]
			}
		}
		if next == i {
			kept = append(kept, body[i])
			runsOn = goesOnAfter(body[i], runsOn)
			next++
		}
		i = next
	}
	p.program.Body = kept
}

func repeatedInclusions(inclusions []*source.Inclusion) map[*source.Inclusion]bool {
	type contents struct {
		file   *source.File
		digest uint64
	}
	repeated, seen := map[*source.Inclusion]bool{}, map[contents]bool{}
	for _, inclusion := range inclusions {
		key := contents{inclusion.Target, inclusion.Digest}
		if seen[key] {
			repeated[inclusion] = true
		}
		seen[key] = true
	}
	return repeated
}

// isLibrary reports whether statements define names, and can be left out without a
// trace. In 1.99 they cannot if the code above runs into them, or they into that below.
func (p *parser) isLibrary(body []ast.Stmt, entered bool) bool {
	leaves := false
	for _, stmt := range body {
		leaves = goesOnAfter(stmt, leaves)
	}
	return slices.ContainsFunc(body, definesName) && (p.structured() || !entered && !leaves)
}

func definesName(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.Label, *ast.Procedure, *ast.Declaration:
		return true
	}
	return false
}

// goesOnAfter reports whether a 1.99 program can run on from a statement to the next.
func goesOnAfter(stmt ast.Stmt, reached bool) bool {
	switch s := stmt.(type) {
	case *ast.Def:
		return reached
	case *ast.Command:
		return s.Op != vm.OpGoto && s.Op != vm.OpReturn
	}
	return true
}
