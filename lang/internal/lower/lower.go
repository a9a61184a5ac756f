// Package lower rewrites a program that uses the extensions to 2.0 as one that
// package emit can take: flat lists of assignments, commands, labels and jumps,
// whose expressions are folded and hold no call.
//
// [Program] takes a checked tree without errors, and gives a new tree and its
// symbols. It walks each procedure once, and an inline one once for each use:
//
//   - An if, a loop, a switch and a repeat become jumps to new labels (control.go,
//     switch.go).
//   - A call moves out of its expression into statements before it, and an inline
//     procedure's statements take the call's place (expression.go, call.go). Each
//     of its returns hands its value straight to what uses the call, so a constant
//     result that is tested or switched on becomes a plain jump.
//   - Parameters, locals, results, and values that wait for a call get variables of
//     their own, called cells (cells.go). They are allocated statically, which is
//     why recursion is an error.
//   - A constant, or a parameter whose argument need not be copied, is replaced by
//     its value. Package effects tells when that is safe (substitute.go).
//
// Reachability is tracked on the way, so most code that a constant rules out is
// never laid out (output.go, jump.go). What is left of it is deleted at the end,
// before package bounds judges the rest (prune.go).
//
// A few lines can expand exponentially, so the work is counted against the limits
// of the source (limits.go).
//
// A program without extensions does not pass through here, which keeps its code as
// it always was.
package lower

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/effects"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Program lowers a program. The meter counts the size of the copies that are laid out.
func Program(program *ast.Program, symbols *check.Symbols, meter *source.Meter, report *source.Report) (*ast.Program, *check.Symbols) {
	l := &lowerer{
		symbols: *symbols, report: report, contents: contentsOf(program), effects: effects.Of(program),
		values: map[*ast.Symbol]ast.Expr{}, copies: map[*ast.Symbol]*ast.Symbol{},
		output: output{jumpsTo: make([]jumpCount, len(symbols.Labels)), stranded: map[ast.Stmt]bool{}},
		cells:  cells{ofLocal: map[cellKey]*ast.Symbol{}, nameUses: map[string]int{}, copyOf: map[*ast.Symbol]int{}},
		limits: limits{meter: meter, weights: map[source.Span]int{}},
	}
	// The language server keeps the checker's lists, so appending must copy them.
	l.symbols.Variables, l.symbols.Labels, l.symbols.Values = slices.Clip(symbols.Variables), slices.Clip(symbols.Labels), slices.Clip(symbols.Values)

	lowered := *program
	var procedures []*ast.Procedure
	lowered.Body, procedures = l.topLevel(program.Body)
	lowered.Heaviest = l.cause()
	if !report.Stopped() {
		l.prune(program, procedures)
		judge(lowered.Body, report)
	}
	return &lowered, &l.symbols
}

type lowerer struct {
	symbols  check.Symbols
	report   *source.Report
	contents contents
	effects  *effects.Analysis

	// No procedure is laid out within itself, so each copy can overwrite the last.
	values map[*ast.Symbol]ast.Expr    // of constants, and of parameters that have no cell
	copies map[*ast.Symbol]*ast.Symbol // of local labels

	spareLabels []*ast.Symbol // the ends of statements that nothing named

	host *ast.Procedure // the ordinary procedure that is being laid out
	context
	output
	cells
	limits
}

// context is what encloses the statement that is being lowered.
type context struct {
	at      source.Span
	onFault *ast.Symbol // the end of the statement
	origin  *ast.Expansion

	breakTo, continueTo *ast.Symbol
	returnTo            *ast.Symbol // the end of the inline procedure, or nil
	result              consumer
}

// moveTo makes a place that of the next commands. Those of a built-in include stay
// on the line that uses it, since that is the one that the author wrote.
func (c *context) moveTo(at source.Span) {
	if !at.File.BuiltIn {
		c.at = at
	}
}

// topLevel takes the constants first, since all else can use them.
func (l *lowerer) topLevel(body []ast.Stmt) (lowered []ast.Stmt, procedures []*ast.Procedure) {
	for _, stmt := range body {
		if d, ok := stmt.(*ast.Declaration); ok {
			l.declaration(d)
		}
	}
	for _, stmt := range body {
		l.host, l.body, l.live = nil, nil, true
		l.context = context{at: stmt.Where(), onFault: l.newLabel()}
		switch s := stmt.(type) {
		case *ast.Def:
			l.def(s)
			lowered = append(lowered, l.body...)
		case *ast.Procedure:
			if !s.Inline {
				procedure := l.procedure(s)
				lowered, procedures = append(lowered, procedure), append(procedures, procedure)
			}
		}
	}
	return lowered, procedures
}

func (l *lowerer) procedure(procedure *ast.Procedure) *ast.Procedure {
	l.host = procedure
	l.beginPool(l.contents.labels[procedure])
	l.decided, l.known, l.lastAt = false, nil, procedure.Span
	if procedure.HasResult {
		l.result = l.storeIn(l.cell(procedure.Name.Symbol, procedure.Close))
	}
	l.statements(procedure.Body)
	l.endWithoutResult(procedure)
	lowered := *procedure
	lowered.Body = l.body
	return &lowered
}

// endWithoutResult gives the result 0 if the closing brace can be reached.
func (l *lowerer) endWithoutResult(procedure *ast.Procedure) {
	if procedure.HasResult && l.live {
		l.moveTo(procedure.Close)
		l.result(&ast.Number{Span: l.at})
	}
}

func (l *lowerer) statements(body []ast.Stmt) {
	for _, stmt := range body {
		if l.report.Stopped() {
			return
		}
		if l.dropping() && !l.contents.labels[stmt] {
			l.dropped(stmt)
			continue
		}
		outer, inUse := l.context, l.inUse
		l.moveTo(stmt.Where())
		end := l.newLabel()
		l.onFault = end
		if l.descend() {
			l.countSource(stmt)
			l.statement(stmt)
		}
		l.ascend()
		l.place(l.onFault)
		if end.Index == unnumbered {
			l.spareLabels = append(l.spareLabels, end)
		}
		l.context = outer
		l.release(inUse)
	}
}

// dropped still gives a constant its value, since code after a label may use it.
func (l *lowerer) dropped(stmt ast.Stmt) {
	l.count(1)
	d, ok := stmt.(*ast.Declaration)
	if !ok || !d.Constant {
		return
	}
	l.countSource(d)
	delete(l.values, d.Name.Symbol)
	if value, constant := l.folded(d.Value).(*ast.Number); constant {
		l.values[d.Name.Symbol] = value
	}
}

func (l *lowerer) statement(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Label:
		l.placeRevisited(l.target(s.Name))
	case *ast.Assign:
		l.assign(asCompound(s))
	case *ast.Declaration:
		l.declaration(s)
	case *ast.Def:
		l.def(s)
	case *ast.Command:
		l.command(s)
	case *ast.Call:
		l.call(s, l.discard)
	case *ast.Return:
		l.returnStatement(s.Value)
	case *ast.Block:
		l.statements(s.Body)
	case *ast.Branch:
		l.branch(s.Condition, true, l.target(s.Label))
	case *ast.If:
		l.ifStatement(s)
	case *ast.Loop:
		l.loop(s)
	case *ast.Break:
		l.breakStatement(s)
	case *ast.Switch:
		l.switchStatement(s)
	case *ast.Repeat:
		l.repeat(s)
	}
}
