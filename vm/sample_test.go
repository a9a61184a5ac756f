package vm_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/vm"
)

// TestMain seeds the property tests; -rapid.seed=0 gives fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1999"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func number(n int16) vm.Operand { return vm.Operand{Value: n} }

func register(r vm.Register) vm.Operand { return vm.Operand{Kind: vm.KindRegister, Value: int16(r)} }

func variable(index int16) vm.Operand { return vm.Operand{Kind: vm.KindVariable, Value: index} }

func element(index vm.Operand) vm.Operand {
	index.Indexed = true
	return index
}

// listing has every operation of version 1 once, in order, with how it is disassembled.
var listing = []struct {
	instruction vm.Instruction
	text        string
}{
	{vm.Instruction{Op: vm.OpMove, Dst: variable(0), A: number(-7)}, "move count, -7"},
	{vm.Instruction{Op: vm.OpNegate, Dst: variable(1), A: register(vm.R)}, "neg $1, R"},
	{vm.Instruction{Op: vm.OpAdd, Dst: element(number(3)), A: register(vm.S), B: number(1)}, "add seen[3], S, 1"},
	{vm.Instruction{Op: vm.OpSubtract, Dst: register(vm.X), A: element(variable(0))}, "sub X, seen[count], 0"},
	{vm.Instruction{Op: vm.OpMultiply, Dst: register(vm.Y), B: element(register(vm.I))}, "mul Y, 0, seen[I]"},
	{vm.Instruction{Op: vm.OpDivide, Dst: register(vm.D), B: register(vm.T)}, "div D, 0, T"},
	{vm.Instruction{Op: vm.OpModulo, Dst: register(vm.N), B: register(vm.E)}, "mod N, 0, E"},
	{vm.Instruction{Op: vm.OpAnd, Dst: register(vm.K), B: register(vm.M)}, "and K, 0, M"},
	{vm.Instruction{Op: vm.OpOr, Dst: variable(0)}, "or count, 0, 0"},
	{vm.Instruction{Op: vm.OpXor, Dst: variable(0)}, "xor count, 0, 0"},
	{vm.Instruction{Op: vm.OpShiftLeft, Dst: variable(0)}, "shl count, 0, 0"},
	{vm.Instruction{Op: vm.OpShiftRight, Dst: variable(0)}, "shr count, 0, 0"},
	{vm.Instruction{Op: vm.OpIfEqual, A: register(vm.N), B: number(6), Target: 13}, "if.eq N, 6 -> 13"},
	{vm.Instruction{Op: vm.OpIfNotEqual}, "if.ne 0, 0 -> 0"},
	{vm.Instruction{Op: vm.OpIfLess}, "if.lt 0, 0 -> 0"},
	{vm.Instruction{Op: vm.OpIfLessOrEqual, Target: 16}, "if.le 0, 0 -> 16"},
	{vm.Instruction{Op: vm.OpIfGreater}, "if.gt 0, 0 -> 0"},
	{vm.Instruction{Op: vm.OpIfGreaterOrEqual, Target: 18}, "if.ge 0, 0 -> 18"},
	{vm.Instruction{Op: vm.OpGoto, Target: 23}, "goto -> 23"},
	{vm.Instruction{Op: vm.OpCall, Target: 20}, "call -> 20"},
	{vm.Instruction{Op: vm.OpReturn}, "ret"},
	{vm.Instruction{Op: vm.OpPop}, "pop"},
	{vm.Instruction{Op: vm.OpEnd}, "end"},
	{vm.Instruction{Op: vm.OpDeclare, Dst: element(number(0))}, "def seen"},
	{vm.Instruction{Op: vm.OpFill, Dst: element(number(0))}, "fill seen, [1 -2]"},
	{vm.Instruction{Op: vm.OpShot, Dst: element(number(2))}, "shot seen[2]"},
	{vm.Instruction{Op: vm.OpLeft}, "left"},
	{vm.Instruction{Op: vm.OpRight}, "right"},
	{vm.Instruction{Op: vm.OpStep}, "step"},
	{vm.Instruction{Op: vm.OpAct, A: number(3)}, "act 3"},
	{vm.Instruction{Op: vm.OpRadar, A: number(6)}, "radar 6"},
	{vm.Instruction{Op: vm.OpSpy}, "spy"},
	{vm.Instruction{Op: vm.OpSay}, `say "go\x1b"`},
	{vm.Instruction{Op: vm.OpTest, Data: 1, Target: 34}, `test "g*" -> 34`},
	{vm.Instruction{Op: vm.OpSend, A: number(9), B: number(0)}, "send 9, 0"},
	{vm.Instruction{Op: vm.OpReceive, Dst: variable(0)}, "recv count"},
	{vm.Instruction{Op: vm.OpPrint, A: variable(0)}, "print count"},
	{vm.Instruction{Op: vm.OpDump, A: number(4)}, "dump 4"},
	{vm.Instruction{Op: vm.OpGotoValue, A: number(vm.FirstLabelValue)}, "goto.val 16384"},
	{vm.Instruction{Op: vm.OpSayValues}, `say.val "at ", X`},
	{vm.Instruction{Op: vm.OpCheckIndex, A: variable(0), B: number(4), Target: 41}, "check count, 4 -> 41"},
	{vm.Instruction{Op: vm.OpEnd}, "end"},
}

// sample uses every part of the format. testdata/version1.rw0 is its file.
func sample() vm.Bytecode {
	b := vm.Bytecode{
		Header: vm.Header{
			Name: "Образец", Author: "tests", Color: 0x40C0FF, HasColor: true,
			Image: [8][8]uint8{{1, 2}, 7: {7: 15}}, HasImage: true, Mounts: [4]vm.Device{vm.Front: vm.Eye, vm.Left: vm.Gun},
		},
		Handler: 19, HasHandler: true, Preserved: 1,
		Variables: []string{"count", ""},
		Arrays:    []vm.Array{{Name: "seen", Dimensions: []int{4, 5}, Initial: []int16{-32768, 32767}}},
		Texts:     []string{"go\x1b", "g*"},
		Lists:     [][]int16{{1, -2}},
		Templates: []vm.Template{{Texts: []string{"at ", ""}, Values: []vm.Operand{register(vm.X)}}},
		JumpTable: []uint16{39},
		Files:     []vm.File{{Name: "main.rw1", Text: "one\ntwo\n"}, {Name: "lib/part.rwi", Text: "three"}},
		Labels:    []vm.Label{{Name: "main", Procedure: true}, {Name: "hit", Address: 19}},
	}
	for i, line := range listing {
		b.Code = append(b.Code, line.instruction)
		b.Positions = append(b.Positions, vm.Position{File: i % 2, Line: 2 - i%2})
	}
	return b
}

// switchSample adds what version 2 has. testdata/version2.rw0 is its file.
func switchSample() vm.Bytecode {
	b := sample()
	b.Code[8] = vm.Instruction{Op: vm.OpSwitch, A: register(vm.R), Target: 9}
	b.Code[10] = vm.Instruction{Op: vm.OpSwitch, A: variable(0), Target: 11, Data: 1}
	b.Code[11] = vm.Instruction{Op: vm.OpSwitch, A: element(register(vm.T)), Target: 12, Data: 2}
	b.Switches = [][]vm.Case{
		{{Low: 0, High: 99, Target: 10}, {Low: 500, High: 500, Target: 8}, {Low: 501, High: 700, Target: 26}},
		{{Low: -32768, High: -1, Target: 11}, {Low: 1024, High: 32767, Target: 0}},
		nil,
	}
	return b
}

func load(t require.TestingT, bytecode vm.Bytecode) *vm.Program {
	program, err := vm.Load(bytecode)
	require.NoError(t, err)
	return program
}
