// Package lint warns of code that is legal but loses battles.
//
// [Program] takes the commands before they are optimised, and the symbols, and
// adds warnings to the report. It changes nothing. It looks at commands and not at
// syntax, so each warning serves both dialects.
//
// The warnings come from these analyses of the control flow graph:
//
//   - Reachability from START and the handler finds code that cannot run.
//     Reachability without entering calls finds a RET with no CALL, and a handler
//     that never leaves.
//   - The strongly connected components find a call that never returns and is made
//     again, and so fills the stack.
//   - A depth-first search along free commands alone finds the loops in which a
//     robot does nothing.
//   - Backward liveness analysis of X, Y, D and N, with a work list, finds a RADAR
//     whose result is never read.
//
// With --strict a warning refuses a robot, so where an analysis cannot tell, it
// stays silent. For example, any RET is taken to return to any CALL, and code that
// tests S is taken to know whether it was called. Jumps that the compiler added
// are never reported as unreachable, and nothing in an include as unreachable or
// unused, since it may offer more than one robot needs.
package lint

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Program reports the warnings of a program whose jumps are as written.
func Program(program *ir.Program, symbols *check.Symbols, report *source.Report) {
	l := &linter{Program: program, symbols: symbols, report: report}
	l.reachable = l.Reach(ir.Traversal{IntoCalls: true}, l.Entries()...)
	l.returns = l.CanReturn()
	// The most serious come first, in case there are too many to show.
	l.returnsWithoutCall()
	l.endlessHandler()
	l.callsThatNeverReturn()
	l.freeLoops()
	l.emptyMounts()
	l.blindRadars()
	l.wastedRadars()
	l.unreachableCode()
	l.unusedLabels()
	l.unusedData()
	l.unusedLocals()
}

type linter struct {
	*ir.Program
	symbols   *check.Symbols
	report    *source.Report
	reachable []bool
	returns   []bool // see ir.Program.CanReturn
}

// warnf warns of a command, with the use of the inline procedure that it is in.
func (l *linter) warnf(c *ir.Command, format string, args ...any) *source.Problem {
	return c.Origin.Report(l.report.Warnf, c.Span, format, args...)
}

// inInclude reports whether a place is in an include, which may well offer more
// than one robot uses.
func inInclude(at source.Span) bool { return at.File.Index > 0 }

func (l *linter) isUnused(label ir.Label) bool {
	return len(label.Uses) == 0 && label.Symbol != l.symbols.Start
}

// device returns what an ACT works, if its side is a constant.
func (l *linter) device(c *ir.Command) (device vm.Device, known bool) {
	if c.Op != vm.OpAct || !ir.IsNumber(c.A) || c.A.Value < 0 || int(c.A.Value) >= len(l.Data.Mounts) {
		return vm.NoDevice, false
	}
	return l.Data.Mounts[c.A.Value], true
}

func (l *linter) emptyMounts() {
	for address := range l.Code {
		c := &l.Code[address]
		if device, known := l.device(c); known && device == vm.NoDevice && l.reachable[address] {
			side := vm.Side(c.A.Value).String()
			l.warnf(c, "nothing is mounted on the %s, so this only uses a tick", side).
				Hintf("add %[1]s EYE or %[1]s GUN to the header", strings.ToUpper(side))
		}
	}
}

// unreachableCode warns once for each stretch, unless the stretch starts with an
// unused label, whose own warning says more.
func (l *linter) unreachableCode() {
	explained := make([]bool, len(l.Code))
	for _, label := range l.Labels {
		explained[label.Address] = explained[label.Address] || l.isUnused(label)
	}
	warned := false
	for address, c := range l.Code {
		switch {
		case l.reachable[address]:
			warned = false
		case warned || explained[address]:
			warned = true
		case c.Implicit || c.Origin != nil || c.Op == vm.OpDeclare || c.Op == vm.OpEnd || inInclude(c.Span):
		default:
			problem := l.report.Warnf(c.Span, "this code can never run")
			if address < l.Start && l.symbols.Start.Kind == ast.LabelSymbol {
				problem.Hintf("the program begins at START, and variables begin at 0")
			}
			warned = true
		}
	}
}

// warnUnused takes whether the code of a label can be reached all the same.
func (l *linter) warnUnused(symbol *ast.Symbol, runs bool) {
	switch name := source.Short(symbol.Name); {
	case inInclude(symbol.Definition):
	case symbol.Kind == ast.ArraySymbol:
		l.report.Warnf(symbol.Definition, "the array %s is unused", name)
	case symbol.Kind == ast.VariableSymbol, symbol.Kind == ast.LocalSymbol:
		l.report.Warnf(symbol.Definition, "the variable %s is unused: it is set but never read", name)
	case symbol.Kind == ast.ProcedureSymbol:
		l.report.Warnf(symbol.Definition, "the procedure %s is unused, so its code can never run", name)
	case runs:
		l.report.Warnf(symbol.Definition, "the label %s is unused", name)
	default:
		l.report.Warnf(symbol.Definition, "the label %s is unused, so its code can never run", name)
	}
}

func (l *linter) unusedLabels() {
	for _, label := range l.Labels {
		if l.isUnused(label) {
			l.warnUnused(label.Symbol, l.reachable[label.Address] || l.Code[label.Address].Op == vm.OpEnd)
		}
	}
}

// unusedLocals takes inline procedures and local labels, which have no one address.
func (l *linter) unusedLocals() {
	for _, symbol := range slices.Concat(l.symbols.Inlines, l.symbols.Locals) {
		if len(symbol.Uses) == 0 && (symbol.Kind == ast.ProcedureSymbol || symbol.Kind == ast.LabelSymbol) {
			l.warnUnused(symbol, true)
		}
	}
}

func (l *linter) unusedData() {
	if slices.ContainsFunc(l.Code, func(c ir.Command) bool { return c.Op == vm.OpDump }) {
		return // which reads everything
	}
	// RECV needs a target even when only the sender matters.
	received := make([]bool, len(l.Data.Variables))
	for _, c := range l.Code {
		if c.Op == vm.OpReceive && c.Dst.Kind == vm.KindVariable {
			received[c.Dst.Value] = true
		}
	}
	for _, variable := range l.symbols.Variables {
		if !variable.Read && !received[variable.Index] {
			l.warnUnused(variable, false)
		}
	}
	for _, local := range l.symbols.Locals {
		// A local that is set again may be the target that RECV needs.
		if local.Kind == ast.LocalSymbol && len(local.Uses) == 0 {
			l.warnUnused(local, false)
		}
	}
	for _, array := range l.symbols.Arrays {
		if len(array.Uses) == 0 {
			l.warnUnused(array, false)
		}
	}
}
