// Package dialect tells whether a robot could have been written in RW1 1.99.
//
// A program that still has its labels shows its dialect, since only 2.0 has
// procedures. Any program, stripped or not, is also judged by what it can do: its
// operations, its operands and its tables. Those are checked against what 1.99 has,
// and not against what 2.0 added, so a later addition is refused as well.
//
// What 1.99 can say in other words at the same cost passes. A temporary that the
// interrupt does not preserve is a plain variable, an END before the last is a GOTO
// START, and an array's first values are those of a DEF above START.
package dialect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rw1g/rw1/vm"
)

var classicOps = []vm.Op{
	vm.OpMove, vm.OpNegate, vm.OpAdd, vm.OpSubtract, vm.OpMultiply, vm.OpDivide, vm.OpModulo,
	vm.OpAnd, vm.OpOr, vm.OpXor, vm.OpShiftLeft, vm.OpShiftRight,
	vm.OpIfEqual, vm.OpIfNotEqual, vm.OpIfLess, vm.OpIfLessOrEqual, vm.OpIfGreater, vm.OpIfGreaterOrEqual,
	vm.OpGoto, vm.OpCall, vm.OpReturn, vm.OpPop, vm.OpEnd, vm.OpDeclare, vm.OpFill, vm.OpShot,
	vm.OpLeft, vm.OpRight, vm.OpStep, vm.OpAct, vm.OpRadar, vm.OpSpy,
	vm.OpSay, vm.OpTest, vm.OpSend, vm.OpReceive, vm.OpPrint, vm.OpDump,
}

// Breach is something in a robot that 1.99 does not have.
type Breach struct {
	What string
	At   vm.SourceLine // zero if no line is to blame, or none is known
}

// Beyond199 returns the first thing in a program that 1.99 does not have, if any.
func Beyond199(program *vm.Program) (Breach, bool) {
	code := program.Bytecode()
	if slices.ContainsFunc(code.Labels, func(label vm.Label) bool { return label.Procedure }) {
		return Breach{What: "main() makes this a program in the 2.0 dialect", At: mainLine(code.Files)}, true
	}
	for address, in := range code.Code {
		if what := beyondInInstruction(in, code); what != "" {
			return Breach{What: fmt.Sprintf("command %d uses %s", address, what), At: program.SourceLine(address)}, true
		}
	}
	what := beyondInTables(code)
	return Breach{What: what}, what != ""
}

func beyondInInstruction(in vm.Instruction, code *vm.Bytecode) string {
	if !slices.Contains(classicOps, in.Op) {
		return fmt.Sprintf("the operation %v of 2.0", in.Op)
	}
	for _, operand := range [...]vm.Operand{in.Dst, in.A, in.B} {
		switch {
		case !isClassic(operand):
			return fmt.Sprintf("the operation %v on an operand that 1.99 does not have", in.Op)
		case operand.Indexed && len(code.Arrays[operand.Array].Dimensions) > 1:
			return fmt.Sprintf("the operation %v on an array of several dimensions", in.Op)
		}
	}
	return ""
}

func isClassic(operand vm.Operand) bool {
	return operand.Kind == vm.KindNumber || operand.Kind == vm.KindVariable ||
		operand.Kind == vm.KindRegister && vm.Register(operand.Value) <= vm.S
}

func beyondInTables(code *vm.Bytecode) string {
	switch {
	case code.Preserved > 0:
		return "its interrupt preserves temporaries, as only that of 2.0 does"
	case len(code.JumpTable) > 0:
		return "it uses labels as values, as only 2.0 can"
	case len(code.Templates) > 0:
		return "it has phrases with values in them, as only 2.0 can"
	case slices.ContainsFunc(code.Arrays, func(array vm.Array) bool { return len(array.Dimensions) > 1 }):
		return "it has an array of several dimensions, as only 2.0 can"
	}
	return ""
}

var mainHeading = regexp.MustCompile(`(?im)^[\t ]*main[\t ]*\([\t ]*\)`)

func mainLine(files []vm.File) vm.SourceLine {
	for _, file := range files {
		if at := mainHeading.FindStringIndex(file.Text); at != nil {
			return vm.SourceLine{File: file.Name, Line: 1 + strings.Count(file.Text[:at[0]], "\n")}
		}
	}
	return vm.SourceLine{}
}
