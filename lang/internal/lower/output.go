package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/source"
)

// output is the procedure as far as it has been laid out.
type output struct {
	body   []ast.Stmt
	known  fold.Known
	lastAt source.Span // of the last step that is no label

	// live is whether the next statement can be reached. It is exact for forward
	// jumps, and a label that a later jump may name is taken to be reachable.
	live bool
	// decided is whether a constant or a copy has affected live in this procedure.
	// Until then unreachable code is the author's mistake, and stays for lint to find.
	decided bool

	jumpsTo  []jumpCount       // by the label's Index
	stranded map[ast.Stmt]bool // the steps that the author left unreachable
}

// jumpCount is the statements that name a label, and those of them that can be reached.
type jumpCount struct{ all, live int }

func (o *output) dropping() bool { return !o.live && o.decided }

// emit appends a statement, unless it is dropped. A bad index in it abandons the
// whole statement of the source that it is part of.
func (l *lowerer) emit(stmt ast.Stmt) {
	if l.dropping() {
		return
	}
	step := &ast.Step{Stmt: stmt, Origin: l.origin}
	if mayFault(stmt) {
		step.OnFault = l.reference(l.onFault).Symbol
	}
	if !l.live {
		l.stranded[step] = true
	}
	l.countOutput(stmt)
	l.lastAt = stmt.Where()
	l.append(step)
}

func (l *lowerer) append(step *ast.Step) {
	l.body = ast.Append(l.body, step)
	l.known = l.known.After(step.Stmt)
}

// last returns the step that was laid out last, or an empty one.
func (o *output) last() *ast.Step {
	if len(o.body) == 0 {
		return &ast.Step{}
	}
	return o.body[len(o.body)-1].(*ast.Step)
}

func (o *output) removeLast() {
	o.body = o.body[:len(o.body)-1]
	o.known = nil
}

// mayFault reports whether a statement has an index that is not a constant.
func mayFault(stmt ast.Stmt) bool {
	_, found := stmt.(*ast.IndexCheck)
	ast.InspectStatement(stmt, func(e ast.Expr) { found = found || hasComputedIndex(e) })
	return found
}

func hasComputedIndex(e ast.Expr) bool {
	element, ok := e.(*ast.Element)
	for i := 0; ok && i < len(element.Indexes); i++ {
		if _, constant := ast.Constant(element.Indexes[i]); !constant {
			return true
		}
	}
	return false
}

// Errorf reports an error, with the use of the inline procedure that it arose in.
func (l *lowerer) Errorf(at source.Span, format string, args ...any) *source.Problem {
	return reporter{l.report, l.origin}.Errorf(at, format, args...)
}
