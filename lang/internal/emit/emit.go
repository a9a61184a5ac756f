// Package emit turns a checked syntax tree into commands.
//
// A statement that 1.99 could have written becomes exactly one command, so both
// dialects share the generator. 2.0 adds temporaries, which the machine keeps
// safe across an interrupt, and index checks, which take no tick.
package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// mostCommands is where the generator gives up. It is above the limit because
// jumps are still to be optimised away.
const mostCommands = 4 * vm.MaxCommands

// Program returns the code of a program that has no errors.
func Program(program *ast.Program, symbols *check.Symbols, report *source.Report) *ir.Program {
	g := &generator{
		Program: &ir.Program{Handler: ir.NoHandler}, symbols: symbols, report: report,
		structured: program.Dialect == scan.Structured,
		places:     make([]int, len(symbols.Labels)), texts: map[string]uint16{},
	}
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
		g.Data.Preserved = len(g.Data.Variables) - len(symbols.Variables)
	}
	g.Relocate(func(label int) int { return g.places[label] })
	g.settleMainReturns()
	return g.Program
}

// A label is an index into generator.places. Those of the source come first.
type label = int

// generator holds labels in every address of its Program until the end.
type generator struct {
	*ir.Program
	symbols    *check.Symbols
	report     *source.Report
	structured bool
	places     []int // the address of each label
	texts      map[string]uint16

	at          source.Span // of the statement
	abandon     label       // where the statement goes if an index is out of range
	temporaries int         // in use
	known       fold.Known  // set by the constant assignments just before
	loops       []loop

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
		g.Labels = append(g.Labels, ir.Label{Symbol: symbol, Address: symbol.Index})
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
	g.places = append(g.places, 0)
	return len(g.places) - 1
}

func (g *generator) place(l label) { g.places[l] = len(g.Code) }

func (g *generator) add(in vm.Instruction, to label) {
	g.Code = append(g.Code, ir.Command{Instruction: in, Span: g.at, To: to})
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

// settleMainReturns decides what each "ret" in main does. It ends main, which
// starts again, unless a call or the interrupt led to it. Each was emitted as
// "if S == 0 goto main; ret", and only one that can be reached both ways has to
// spend a tick on the test.
func (g *generator) settleMainReturns() {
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
	uncalled, called := g.Reach(ir.Route{}, outermost...), g.Reach(ir.Route{Stop: leaves}, g.Called()...)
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
