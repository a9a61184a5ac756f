package vm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/vm"
)

func TestDisassembleEveryOperation(t *testing.T) {
	program := load(t, sample())
	for address, line := range listing {
		assert.Equal(t, line.text, program.Disassemble(address))
	}
	assert.Equal(t, vm.OpSwitch, vm.Op(len(listing)-1), "an operation is missing from the listing")
	assert.Equal(t, "switch R, cases: 3, else -> 9", load(t, switchSample()).Disassemble(8))
	assert.Equal(t, "op42", (vm.OpSwitch + 1).String(), "an operation is missing from this test")
}

func TestSourceLines(t *testing.T) {
	program := load(t, sample())
	assert.Equal(t, vm.SourceLine{File: "main.rw1", Line: 2, Text: "two"}, program.SourceLine(0))
	assert.Equal(t, vm.SourceLine{File: "lib/part.rwi", Line: 1, Text: "three"}, program.SourceLine(1))
	assert.Equal(t, vm.SourceLine{File: "main.rw1", Line: 2}, program.Strip().SourceLine(0))
	assert.Zero(t, program.SourceLine(1000))
	assert.NotContains(t, string(program.Strip().Encode()), "three")
}

func TestFingerprintCoversPlayOnly(t *testing.T) {
	// Stored results are keyed by this value, so it never changes.
	original := load(t, sample()).Fingerprint()
	assert.Equal(t, "9f2589b3791d1215", fmt.Sprintf("%.8x", original))

	renamed := sample()
	renamed.Name, renamed.Author, renamed.Variables[0], renamed.Positions = "x", "y", "z", nil
	assert.Equal(t, original, load(t, renamed).Strip().Fingerprint())

	for i, change := range []func(*vm.Bytecode){
		func(b *vm.Bytecode) { b.Mounts[vm.Back] = vm.Gun },
		func(b *vm.Bytecode) { b.Code[0].A.Value++ },
		func(b *vm.Bytecode) { b.Arrays[0].Initial[0]++ },
		func(b *vm.Bytecode) { b.Texts[1] = "?" },
		func(b *vm.Bytecode) { b.Preserved = 0 },
	} {
		changed := sample()
		change(&changed)
		assert.NotEqual(t, original, load(t, changed).Fingerprint(), i)
	}
}

func TestLoadRefusesBadBytecode(t *testing.T) {
	at := func(op vm.Op, change func(*vm.Instruction)) func(*vm.Bytecode) {
		return func(b *vm.Bytecode) { change(&b.Code[op]) }
	}
	for want, spoil := range map[string]func(*vm.Bytecode){
		"is not RRGGBB":              func(b *vm.Bytecode) { b.Color = 1 << 24 },
		"colour above 15":            func(b *vm.Bytecode) { b.Image[3][3] = 16 },
		"unknown device":             func(b *vm.Bytecode) { b.Mounts[0] = 3 },
		"limit of 255 characters":    func(b *vm.Bytecode) { b.Texts[0] = strings.Repeat("я", 256) },
		"not UTF-8":                  func(b *vm.Bytecode) { b.Name = "\xff" },
		"limit of 32767 variable":    func(b *vm.Bytecode) { b.Arrays[0].Dimensions = []int{1 << 16, 1 << 16, 1 << 16, 1 << 16} },
		"each at least 1":            func(b *vm.Bytecode) { b.Arrays[0].Dimensions = []int{-1, -20} },
		"more initial values":        func(b *vm.Bytecode) { b.Arrays[0].Dimensions = []int{1} },
		"cannot preserve 3":          func(b *vm.Bytecode) { b.Preserved = 3 },
		"do not alternate":           func(b *vm.Bytecode) { b.Templates[0].Texts = nil },
		"holds an array element":     func(b *vm.Bytecode) { b.Templates[0].Values[0].Indexed = true },
		"does not close with END":    func(b *vm.Bytecode) { b.Code = b.Code[:len(b.Code)-1] },
		"limit of 65535 commands":    func(b *vm.Bytecode) { b.Code = slices.Repeat(b.Code, 2000) },
		"address 42 is outside":      func(b *vm.Bytecode) { b.Start = 42 },
		"address 43 is outside":      func(b *vm.Bytecode) { b.Handler = 43 },
		"address 44 is outside":      func(b *vm.Bytecode) { b.JumpTable[0] = 44 },
		"address 45 is outside":      func(b *vm.Bytecode) { b.Labels[0].Address = 45 },
		"address 46 is outside":      at(vm.OpGoto, func(in *vm.Instruction) { in.Target = 46 }),
		"unknown operation":          at(vm.OpMove, func(in *vm.Instruction) { in.Op = 200 }),
		"does not use is set":        at(vm.OpMove, func(in *vm.Instruction) { in.B = number(1) }),
		"cannot be written":          at(vm.OpMove, func(in *vm.Instruction) { in.Dst = register(vm.E) }),
		"unknown kind of operand":    at(vm.OpMove, func(in *vm.Instruction) { in.A.Kind = 3 }),
		"there is no register 11":    at(vm.OpMove, func(in *vm.Instruction) { in.A = register(11) }),
		"there is no variable -1":    at(vm.OpMove, func(in *vm.Instruction) { in.A = variable(-1) }),
		"there is no array 1":        at(vm.OpAdd, func(in *vm.Instruction) { in.Dst.Array = 1 }),
		"is not an array":            at(vm.OpShot, func(in *vm.Instruction) { in.Dst = variable(0) }),
		"not the first element":      at(vm.OpFill, func(in *vm.Instruction) { in.Dst.Value = 1 }),
		"there is no table entry 2":  at(vm.OpSay, func(in *vm.Instruction) { in.Data = 2 }),
		"more values than the array": func(b *vm.Bytecode) { b.Lists[0] = make([]int16, 21) },
		"line table does not match":  func(b *vm.Bytecode) { b.Positions = b.Positions[1:] },
		"no line 2 in source file 2": func(b *vm.Bytecode) { b.Positions[0].File = 2 },
	} {
		bytecode := sample()
		spoil(&bytecode)
		_, err := vm.Load(bytecode)
		assert.ErrorContains(t, err, want)
	}
}
