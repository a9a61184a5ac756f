// Package emit turns a checked syntax tree into commands.
//
// [Program] takes a tree without errors and its symbols, and gives an ir.Program.
// It walks the tree once. Jumps name labels, which are replaced by addresses at
// the end. A statement that 1.99 could have written becomes exactly one command,
// so both dialects share the generator.
//
// Each command but a free one costs the robot a tick, so the aim is the fewest
// commands on each path, and not the least code. An expression is compiled toward
// its use: store writes its last operation straight to the target, branch turns a
// condition into jumps and never into 0 or 1, and forEachBranch repeats the use in
// both arms of a choice. Other partial results go to temporaries, which are
// unnamed variables, allocated as a stack that is empty between statements.
//
// An interrupt can come between any two commands, and its handler can run the
// same code. So the temporaries are the last variables, which the machine saves
// and restores around the handler, and an assignment writes its target only in
// the last command.
//
// The machine knows an array only as one row. For several dimensions the generator
// computes the flat index, and puts a free OpCheckIndex before each command that
// uses an index which is not a constant, unless the machine's own check is
// enough. A failed check jumps past the whole statement.
//
// What "ret" in main means depends on how it is reached, which is known only once
// all the code exists; see resolveMainReturns.
package emit

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// maxEmitted is where the generator stops. It is above the limit because
// jumps are still to be optimised away.
const maxEmitted = 4 * vm.MaxCommands

// Program returns the code of a program that has no errors.
func Program(program *ast.Program, symbols *check.Symbols, report *source.Report) *ir.Program {
	g := &generator{
		Program: &ir.Program{Handler: ir.NoHandler, Heaviest: program.Heaviest}, symbols: symbols, report: report,
		structured: program.Dialect == scan.Structured,
		addresses:  make([]int, len(symbols.Labels)), texts: map[string]uint16{},
	}
	size := estimateSize(program)
	g.Code, g.addresses = make([]ir.Command, 0, size), slices.Grow(g.addresses, size)
	g.declare(program)
	g.statements(program.Body)
	g.at = program.End
	if g.structured {
		g.at = g.mainEnd
	}
	if last := len(g.Code) - 1; !g.structured || g.Code[last].Op != vm.OpEnd {
		g.implicit(vm.OpEnd, 0)
	}
	if report.Failed() {
		return nil
	}
	if g.Handler != ir.NoHandler {
		g.Data.Preserved = len(g.Data.Variables) - len(symbols.Variables) + symbols.Preserved
	}
	g.Relocate(func(label int) int { return g.addresses[label] })
	g.resolveMainReturns()
	return g.Program
}

// estimateSize returns a little more than the commands that most programs need. They
// are large, so growing their slice step by step would cost more than emitting them.
func estimateSize(program *ast.Program) int {
	if program.Dialect == scan.Classic {
		return min(len(program.Body)+1, maxEmitted)
	}
	size := 1
	ast.Walk(program.Body, func(stmt ast.Stmt) {
		if step, lowered := stmt.(*ast.Step); lowered {
			stmt = step.Stmt
		}
		if _, isLabel := stmt.(*ast.Label); isLabel {
			return
		}
		operators := 0
		ast.InspectStatement(stmt, func(e ast.Expr) {
			if _, ok := e.(*ast.Binary); ok {
				operators++
			}
		})
		size += max(operators, 1)
	})
	return min(size+size/8, maxEmitted)
}

// A label is an index into generator.addresses. Those of the source come first.
type label = int

// generator holds labels in every address of its Program until the end.
type generator struct {
	*ir.Program
	symbols    *check.Symbols
	report     *source.Report
	structured bool
	addresses  []int // the address of each label
	texts      map[string]uint16

	at          source.Span // of the statement
	onBadIndex  label       // where the statement goes if an index is out of range
	temporaries int         // in use
	known       fold.Known  // set by the constant assignments just before
	loops       []loop
	origin      *ast.Expansion
	partial     bool // more of the author's statement may follow this one

	started     bool // START or main has been passed
	procedure   *ast.Procedure
	mainEnd     source.Span
	mainReturns []int
}

func (g *generator) declare(program *ast.Program) {
	g.Data.Header = program.Header
	for _, variable := range g.symbols.Variables {
		g.Data.Variables = append(g.Data.Variables, variable.Name)
	}
	for _, array := range g.symbols.Arrays {
		g.Data.Arrays = append(g.Data.Arrays, array.Array)
	}
	for _, symbol := range g.symbols.Labels {
		if symbol.Name != "" {
			g.Labels = append(g.Labels, ir.Label{Symbol: symbol, Address: symbol.Index})
		}
	}
	for _, symbol := range g.symbols.Values {
		g.JumpTable = append(g.JumpTable, symbol.Index)
	}
	g.Start = g.symbols.Start.Index
	if program.Handler != nil {
		g.Handler, g.OnHit = program.Handler.Symbol.Index, program.Handler.Span
	}
}

func (g *generator) newLabel() label {
	g.addresses = append(g.addresses, 0)
	return len(g.addresses) - 1
}

func (g *generator) place(l label) { g.addresses[l] = len(g.Code) }

func (g *generator) add(in vm.Instruction, to label) {
	g.Code = append(g.Code, ir.Command{})
	command := &g.Code[len(g.Code)-1]
	command.Instruction, command.Span, command.To, command.Origin = in, g.at, to, g.origin
	if in.Op == vm.OpCall {
		command.Within = g.within()
	}
}

func (g *generator) implicit(op vm.Op, to label) {
	g.add(vm.Instruction{Op: op}, to)
	g.Code[len(g.Code)-1].Implicit = true
}

func (g *generator) jump(to label) { g.implicit(vm.OpGoto, to) }

func (g *generator) text(text string) uint16 {
	index, known := g.texts[text]
	if !known {
		index = uint16(len(g.Data.Texts))
		g.texts[text] = index
		g.Data.Texts = append(g.Data.Texts, text)
	}
	return index
}

// resolveMainReturns decides what each "ret" in main does. It ends main, which
// starts again, unless a call or the interrupt led to it. Each was emitted as
// "if S == 0 goto main; ret", and only one that can be reached both ways has to
// spend a tick on the test.
func (g *generator) resolveMainReturns() {
	if len(g.mainReturns) == 0 {
		return
	}
	outermost := []int{g.Start}
	for address, command := range g.Code {
		if command.Op == vm.OpPop {
			outermost = append(outermost, address+1)
		}
	}
	leaves := func(c *ir.Command) bool { return c.Op == vm.OpPop || c.Op == vm.OpEnd }
	uncalled, called := g.Reach(ir.Traversal{}, outermost...), g.Reach(ir.Traversal{Stop: leaves}, g.Called()...)
	for _, address := range g.mainReturns {
		test, ret := &g.Code[address], &g.Code[address+1]
		if called[address] && uncalled[address] {
			continue
		}
		test.Instruction, test.To = vm.Instruction{Op: vm.OpGoto}, address+1
		if !called[address] {
			ret.Op = vm.OpEnd
		}
	}
}
