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
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Command is an instruction with its origin.
type Command struct {
	vm.Instruction
	source.Span
	To       int  // stands in for Target
	Implicit bool // the author wrote no such command: it is a closing brace, say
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
}

// Relocate replaces every address that the program holds.
func (p *Program) Relocate(moved func(address int) int) {
	for i := range p.Code {
		if command := &p.Code[i]; command.Op.Jumps() {
			command.To = moved(command.To)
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

// ReportTooLong reports the limit on commands, at the first one past it.
func (p *Program) ReportTooLong(report *source.Report) {
	report.Fatalf(p.Code[vm.MaxCommands].Span, "the program is over the limit of %d commands", vm.MaxCommands)
}

// Assemble returns the bytecode.
func (p *Program) Assemble(files []*source.File, report *source.Report) vm.Bytecode {
	b := p.Data
	if len(p.Code) > vm.MaxCommands+1 {
		p.ReportTooLong(report)
		return b
	}
	b.Code, b.Positions = make([]vm.Instruction, 0, len(p.Code)), make([]vm.Position, 0, len(p.Code))
	for _, command := range p.Code {
		if command.Op.Jumps() {
			command.Target = uint16(command.To)
		}
		b.Code = append(b.Code, command.Instruction)
		b.Positions = append(b.Positions, vm.Position{File: command.File.Index, Line: command.Line()})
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
