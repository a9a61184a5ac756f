package vm_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/vm"
)

func TestSwitchChoosesEveryValueAndIsFreeOnlyInRange(t *testing.T) {
	cases := []vm.Case{{Low: -32768, High: -32768, Target: 1}, {Low: -2, High: 0, Target: 2}, {Low: 7, High: 7, Target: 3}, {Low: 1023, High: 1024, Target: 1}}
	code := slices.Repeat([]vm.Instruction{{Op: vm.OpEnd}}, 5)
	code[0] = vm.Instruction{Op: vm.OpSwitch, A: register(vm.X), Target: 4}
	program := load(t, vm.Bytecode{Code: code, Switches: [][]vm.Case{cases}})
	want := map[int]int{-32768: 1, -2: 2, -1: 2, 0: 2, 7: 3, 1023: 1, 1024: 1}
	var m vm.Machine
	for value := math.MinInt16; value <= math.MaxInt16; value++ {
		m.Reset(program, 1, 0)
		m.Reading()[vm.X] = int16(value)
		action := m.Next()
		address, named := want[value]
		if !named {
			address = 4
		}
		if m.Address() != address || action.EndsTurn() != (value < 0 || value > 1023) || action.Fault.Occurred() {
			require.Failf(t, "wrong choice", "%d led to %d with %+v", value, m.Address(), action)
		}
	}
}

func TestTheFingerprintCoversCases(t *testing.T) {
	original := load(t, switchSample()).Fingerprint()
	assert.Equal(t, "9434b41d06819fc9", fmt.Sprintf("%.8x", original))
	changed := switchSample()
	changed.Switches[0][0].High--
	assert.NotEqual(t, original, load(t, changed).Fingerprint())
}

func TestLoadRefusesBadSwitches(t *testing.T) {
	var everyValue []vm.Case
	for value := math.MinInt16; value < math.MaxInt16; value++ {
		everyValue = append(everyValue, vm.Case{Low: int16(value), High: int16(value)})
	}
	for _, test := range []struct {
		want  string
		spoil func(*vm.Bytecode)
	}{
		{"overlap", func(b *vm.Bytecode) { b.Switches[0][0].High = 500 }},
		{"out of order", func(b *vm.Bytecode) { b.Switches[0][0].Low = 100 }},
		{"address 42 is outside", func(b *vm.Bytecode) { b.Switches[1][1].Target = 42 }},
		{"next table of cases", func(b *vm.Bytecode) { b.Code[10].Data = 0 }},
		{"next table of cases", func(b *vm.Bytecode) { b.Switches = nil }},
		{"belongs to no command", func(b *vm.Bytecode) { b.Switches = append(b.Switches, nil) }},
		{"limit of 65535 cases", func(b *vm.Bytecode) { b.Switches[2] = everyValue }},
	} {
		bytecode := switchSample()
		test.spoil(&bytecode)
		_, err := vm.Load(bytecode)
		assert.ErrorContains(t, err, test.want)
	}
}
