package lsp

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
)

// visibleAt returns the names that can be used at a place. A name comes before any
// that it hides.
func (r *robot) visibleAt(at source.Span) []*name {
	offsets, ofCases := r.offsetsOf(at), r.declaredByCases()
	var locals, globals []*name
	for _, n := range r.names().all {
		if !n.isLocal() {
			globals = append(globals, n)
			continue
		}
		scope := n.declared.Scope
		if ofCases[n.declared] {
			scope = r.upToNextStatement(scope)
		}
		if offset, within := offsets[scope.File]; within && scope.Start <= offset && offset < scope.End {
			locals = append(locals, n)
		}
	}
	slices.SortStableFunc(locals, func(a, b *name) int { return cmp.Compare(b.declared.Scope.Start, a.declared.Scope.Start) })
	return append(locals, globals...)
}

// offsetsOf gives a place in its own file and in each that includes that, since an
// include line can stand within a procedure.
func (r *robot) offsetsOf(at source.Span) map[*source.File]int32 {
	offsets := map[*source.File]int32{at.File: at.Start}
	// The link to a file comes before the links within it.
	for _, link := range slices.Backward(r.Links) {
		if _, found := offsets[link.Target]; found {
			offsets[link.File] = link.Start
		}
	}
	return offsets
}

// declaredByCases returns the locals whose scope no brace closes. The compiler ends
// it at the last statement of the case, but the author may be about to add another.
func (r *robot) declaredByCases() map[*ast.Symbol]bool {
	found := map[*ast.Symbol]bool{}
	ast.Walk(r.Syntax.Body, func(stmt ast.Stmt) {
		choice, ok := stmt.(*ast.Switch)
		if !ok {
			return
		}
		for _, branch := range choice.Cases {
			for _, stmt := range branch.Body {
				if declaration, ok := stmt.(*ast.Declaration); ok {
					found[declaration.Name.Symbol] = true
				}
			}
		}
	})
	return found
}

// upToNextStatement extends a scope over the blanks and the semicolon after it.
func (r *robot) upToNextStatement(scope source.Span) source.Span {
	tokens := r.tokensOf(scope.File)
	after := tokens[tokens.countBefore(scope.End):]
	if len(after) > 0 && after[0].Is(";") {
		after = after[1:]
	}
	if len(after) > 0 {
		scope.End = after[0].Start
	}
	return scope
}
