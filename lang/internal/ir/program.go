// Package ir is the intermediate representation between the syntax tree and
// bytecode: commands that still know their source, and may be more than 16-bit
// addresses can reach.
//
// Package emit makes a [Program], lint reads it, optimise changes it, and
// [Program.Assemble] gives the bytecode. Whatever moves commands calls
// [Program.Relocate], which knows every place that holds an address.
//
// There are no basic blocks: the control flow graph has a node for each command.
// [Program.Successors] gives its edges and [Program.Reach] searches it. The graph
// is an approximation. It takes every CALL to return, lets a jump to a value reach
// the whole jump table, and has no edge for going on after a RET or a jump to a
// value has faulted.
package ir

import (
	"strconv"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Command is an instruction with its origin.
type Command struct {
	vm.Instruction
	source.Span
	To       int    // stands in for Target
	Cases    []Case // of OpSwitch
	Implicit bool   // the author wrote no such command: it is a closing brace, say

	Origin *ast.Expansion // nil outside any repeat or inline procedure
	Within *ast.Procedure // of OpCall: the innermost procedure around it that has cells
}

// Case is a vm.Case whose address may be more than 16 bits can hold.
type Case struct {
	Low, High int16
	To        int
}

// IsNumber reports whether an operand is a constant.
func IsNumber(o vm.Operand) bool { return o.Kind == vm.KindNumber && !o.Indexed }

// Targets yields each address that the command holds, to read or to change.
func (c *Command) Targets(yield func(*int) bool) {
	if !c.Op.Jumps() || !yield(&c.To) {
		return
	}
	for i := range c.Cases {
		if !yield(&c.Cases[i].To) {
			return
		}
	}
}

// Label is a label or a procedure.
type Label struct {
	*ast.Symbol
	Address int
}

// NoHandler is the Handler of a program without ON HIT.
const NoHandler = -1

// Program is a robot's code. An address is an index into Code.
type Program struct {
	// Data has every field of the bytecode that holds no address.
	Data vm.Bytecode

	Code      []Command // ends with an OpEnd
	Start     int
	Handler   int
	OnHit     source.Span // the name after ON HIT
	JumpTable []int
	Labels    []Label
	Heaviest  *ast.Expansion // is to blame if the code is too long, unless nil
}

// Relocate replaces every address that the program holds.
func (p *Program) Relocate(moved func(address int) int) {
	for i := range p.Code {
		for target := range p.Code[i].Targets {
			*target = moved(*target)
		}
	}
	p.Start = moved(p.Start)
	if p.Handler != NoHandler {
		p.Handler = moved(p.Handler)
	}
	for i, address := range p.JumpTable {
		p.JumpTable[i] = moved(address)
	}
	for i, label := range p.Labels {
		p.Labels[i].Address = moved(label.Address)
	}
}

// ReportTooLong reports the limit on commands.
func (p *Program) ReportTooLong(report *source.Report) {
	p.Heaviest.ReportLimit(report, p.Code[vm.MaxCommands].Span, strconv.Itoa(vm.MaxCommands)+" commands")
}

// Assemble returns the bytecode.
func (p *Program) Assemble(files []*source.File, report *source.Report) vm.Bytecode {
	b := p.Data
	if len(p.Code) > vm.MaxCommands+1 {
		p.ReportTooLong(report)
		return b
	}
	b.Code, b.Positions = make([]vm.Instruction, len(p.Code)), make([]vm.Position, len(p.Code))
	line := 1
	for address := range p.Code {
		command, in := &p.Code[address], &b.Code[address]
		*in = command.Instruction
		if in.Op.Jumps() {
			in.Target = uint16(command.To)
		}
		if in.Op == vm.OpSwitch {
			in.Data = uint16(len(b.Switches))
			b.Switches = append(b.Switches, assembled(command.Cases))
		}
		line = command.LineFrom(line)
		b.Positions[address] = vm.Position{File: command.File.Index, Line: line}
	}
	b.Start = uint16(p.Start)
	if p.Handler != NoHandler {
		b.Handler, b.HasHandler = uint16(p.Handler), true
	}
	for _, address := range p.JumpTable {
		b.JumpTable = append(b.JumpTable, uint16(address))
	}
	for _, label := range p.Labels {
		b.Labels = append(b.Labels, vm.Label{Name: label.Name, Address: uint16(label.Address), Procedure: label.Kind == ast.ProcedureSymbol})
	}
	for _, file := range files {
		b.Files = append(b.Files, vm.File{Name: file.Name, Text: file.Text})
	}
	return b
}

func assembled(cases []Case) (table []vm.Case) {
	for _, c := range cases {
		table = append(table, vm.Case{Low: c.Low, High: c.High, Target: uint16(c.To)})
	}
	return table
}
