package vm_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// jumpWriter writes random bytecode that is mostly free commands: calls, and jumps
// through tables, switches and labels, on every kind of selector.
type jumpWriter struct {
	*rand.Rand
	bytecode vm.Bytecode
	length   int
}

// The arrays of a jumpWriter's program.
const (
	shortTable = iota
	longTable
	writtenTable
	largeArray
	otherLargeArray
)

const farVariable = 299 // beyond the machine's first page

func oneOf[T any](w *jumpWriter, choices ...T) T { return choices[w.IntN(len(choices))] }

// address is mostly a little further on, or most programs would stay in one small loop.
func (w *jumpWriter) address() uint16 {
	return uint16(oneOf(w, w.IntN(w.length), len(w.bytecode.Code)+1+w.IntN(3), len(w.bytecode.Code)+1+w.IntN(6)) % w.length)
}

func (w *jumpWriter) label() int16 {
	return int16(vm.FirstLabelValue + w.IntN(len(w.bytecode.JumpTable)))
}

func (w *jumpWriter) constant() vm.Operand {
	return number(oneOf(w, 0, 1, 2, 3, -1, 255, 256, 300, 511, 1023, 1024, 32767, -32768, w.label()))
}

func (w *jumpWriter) target() vm.Operand {
	return oneOf(w, variable(0), variable(0), variable(0), variable(1), register(vm.D), register(vm.N), variable(farVariable))
}

func (w *jumpWriter) selector() vm.Operand {
	return oneOf(w, w.target(), w.target(), w.target(), w.constant(), register(oneOf(w, vm.K, vm.R, vm.T, vm.E, vm.M, vm.S)))
}

func elementOf(array uint16, index vm.Operand) vm.Operand {
	index.Indexed, index.Array = true, array
	return index
}

// table has runs of one label, of any length, and some values that are no label.
func (w *jumpWriter) table(size int) (values []int16) {
	for len(values) < size {
		value := oneOf(w, w.label(), w.label(), w.label(), w.label(), w.label(), 0)
		values = append(values, slices.Repeat([]int16{value}, oneOf(w, 1, 1, 1, 2, 3, size/4))...)
	}
	return values[:size]
}

func (w *jumpWriter) cases() (cases []vm.Case) {
	for low := oneOf(w, -3, 0, 0, 1); low < 1500 && w.IntN(8) > 0; {
		high := low + oneOf(w, 0, 0, 1, 253, 254, 600)
		cases = append(cases, vm.Case{Low: int16(low), High: int16(high), Target: w.address()})
		low = high + oneOf(w, 1, 1, 2, 300)
	}
	return cases
}

func (w *jumpWriter) freeCommand() vm.Instruction {
	switch w.IntN(10) {
	case 0, 1:
		return vm.Instruction{Op: vm.OpCall, Target: w.address()}
	case 2, 3:
		return vm.Instruction{Op: vm.OpReturn}
	case 4, 5:
		return vm.Instruction{Op: vm.OpGotoValue, A: elementOf(oneOf[uint16](w, shortTable, longTable, longTable, writtenTable), w.selector())}
	case 6, 7:
		w.bytecode.Switches = append(w.bytecode.Switches, w.cases())
		selector := oneOf(w, w.selector(), w.selector(), w.selector(), elementOf(largeArray, w.selector()))
		return vm.Instruction{Op: vm.OpSwitch, A: selector, Target: w.address(), Data: uint16(len(w.bytecode.Switches) - 1)}
	case 8:
		return vm.Instruction{Op: vm.OpCheckIndex, A: w.selector(), B: oneOf(w, w.constant(), w.selector()), Target: w.address()}
	}
	return oneOf(w, vm.Instruction{Op: vm.OpGoto, Target: w.address()}, vm.Instruction{Op: vm.OpGotoValue, A: w.target()})
}

func (w *jumpWriter) fullCommand() vm.Instruction {
	large := oneOf[uint16](w, largeArray, otherLargeArray)
	switch w.IntN(10) {
	case 0, 1, 2:
		return vm.Instruction{Op: oneOf(w, vm.OpAdd, vm.OpSubtract, vm.OpMultiply, vm.OpModulo), Dst: w.target(), A: w.selector(), B: w.constant()}
	case 3:
		return vm.Instruction{Op: vm.OpMove, Dst: w.target(), A: oneOf(w, w.constant(), elementOf(large, w.selector()))}
	case 4:
		return vm.Instruction{Op: vm.OpIfEqual + vm.Op(w.IntN(6)), A: oneOf(w, w.selector(), elementOf(large, w.selector())), B: w.selector(), Target: w.address()}
	case 5, 6:
		return vm.Instruction{Op: vm.OpAct, A: oneOf(w, number(0), number(0), number(1), number(2), w.selector())}
	case 7:
		return oneOf(w, vm.Instruction{Op: vm.OpPop}, vm.Instruction{Op: vm.OpStep}, vm.Instruction{Op: vm.OpLeft}, vm.Instruction{Op: vm.OpRadar, A: oneOf(w, number(6), w.selector())})
	case 8:
		return oneOf(w,
			vm.Instruction{Op: vm.OpFill, Dst: elementOf(large, number(0)), Data: uint16(w.IntN(2))},
			vm.Instruction{Op: vm.OpShot, Dst: elementOf(large, w.selector())})
	}
	return vm.Instruction{Op: vm.OpMove, Dst: elementOf(oneOf(w, large, writtenTable), w.selector()), A: w.constant()}
}

// idiom returns commands that single random ones would seldom line up as.
func (w *jumpWriter) idiom() []vm.Instruction {
	at := len(w.bytecode.Code)
	changing := register(oneOf(w, vm.E, vm.T, vm.M, vm.R))
	switch w.IntN(4) {
	case 0:
		return []vm.Instruction{{Op: vm.OpAct, A: number(oneOf[int16](w, 0, 1, 2))}, {Op: vm.OpGotoValue, A: elementOf(oneOf[uint16](w, shortTable, longTable), changing)}}
	case 1:
		return []vm.Instruction{{Op: vm.OpMove, Dst: variable(0), A: number(oneOf(w, w.label(), 1))}, {Op: vm.OpGotoValue, A: variable(0)}}
	case 2:
		return []vm.Instruction{{Op: vm.OpAct}, {Op: vm.OpCheckIndex, A: register(vm.K), B: number(2), Target: w.address()}}
	}
	// These jumps come near the limit of a turn, or pass it.
	var jumps []vm.Instruction
	for i := range vm.TurnLength - 3 + w.IntN(5) {
		jumps = append(jumps, vm.Instruction{Op: vm.OpGoto, Target: uint16(at + i + 1)})
	}
	return jumps
}

func randomJumps(seed uint64) vm.Bytecode {
	w := &jumpWriter{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.length = oneOf(w, 6, 15, 40)
	b := &w.bytecode
	b.Mounts = [4]vm.Device{vm.Eye, vm.Gun}
	b.Variables = make([]string, farVariable+1)
	b.HasHandler, b.Handler = w.IntN(3) > 0, uint16(w.IntN(w.length))
	for range oneOf(w, 5, 5, 20) {
		b.JumpTable = append(b.JumpTable, uint16(w.IntN(w.length)))
	}
	b.Lists = [][]int16{{7}, w.table(1100)}
	for _, size := range []int{shortTable: 8, longTable: 1300, writtenTable: 4, largeArray: 1100, otherLargeArray: 1536} {
		b.Arrays = append(b.Arrays, vm.Array{Dimensions: []int{size}, Initial: w.table(size)})
	}
	freeShare := oneOf(w, 3, 5, 8)
	for len(b.Code) < w.length {
		switch {
		case w.IntN(6) == 0:
			b.Code = append(b.Code, w.idiom()...)
		case w.IntN(10) < freeShare:
			b.Code = append(b.Code, w.freeCommand())
		default:
			b.Code = append(b.Code, w.fullCommand())
		}
	}
	b.Code = append(b.Code, vm.Instruction{Op: vm.OpEnd})
	return *b
}

// driver plays one machine in a made-up world, and logs all that the world can see of it.
type driver struct {
	machine vm.Machine
	log     []string
	depths  []int16 // of the stack after each tick, which a Lane does not keep exact
	tick    int
	deeds   map[vm.Deed]int
}

func newDriver(program *vm.Program) *driver {
	d := &driver{deeds: map[vm.Deed]int{}}
	d.machine.Reset(program, 1, 0)
	d.machine.SetEnergy(5)
	return d
}

// beginTick sometimes hits the robot, and reports whether it did.
func (d *driver) beginTick() bool {
	d.tick++
	d.log = append(d.log, fmt.Sprint(d.tick, d.machine.Reading(), d.machine.Facing(), d.machine.Variable(0)))
	chance := vm.Mix(uint64(d.tick))
	if chance%16 != 0 {
		return false
	}
	d.machine.SetEnergy(int(chance >> 8 % 8))
	d.machine.Hit(5, int16(chance>>16%5)-1)
	return true
}

func (d *driver) act(deed vm.Deed, operand int16) {
	d.log = append(d.log, fmt.Sprint("deed ", deed, operand))
	chance := vm.Mix(uint64(d.tick) << 32)
	switch deed {
	case vm.DeedLook, vm.DeedRadar:
		*d.machine.Reading() = vm.Reading{vm.D: int16(chance % 300), vm.N: int16(chance >> 16 % 8), vm.K: int16(chance >> 24 % 4)}
	case vm.DeedFire, vm.DeedStep:
		d.machine.SetMissiles(int(chance % 4))
	}
}

func (d *driver) plainTurn() {
	d.machine.BeginTurn(d.tick)
	for range vm.TurnLength {
		address := d.machine.Address()
		action := d.machine.Next()
		switch {
		case action.Fault.Occurred():
			d.log = append(d.log, fmt.Sprint(address, action.Fault))
		case action.Op == vm.OpStep:
			d.act(vm.DeedStep, 0)
		case action.Op == vm.OpRadar:
			d.act(vm.DeedRadar, action.A)
		case action.Op == vm.OpAct && action.A < 2:
			d.act(vm.DeedLook+vm.Deed(action.A), action.A)
		}
		if action.EndsTurn() {
			return
		}
	}
}

func (d *driver) playPlain(ticks int) {
	for range ticks {
		d.beginTick()
		d.plainTurn()
		d.depths = append(d.depths, d.machine.Register(vm.S))
	}
}

func (d *driver) playInLane(ticks int) {
	var lane vm.Lane
	lane.Enter(&d.machine)
	deed := lane.Deed()
	for range ticks {
		if d.beginTick() {
			deed = lane.Deed()
		}
		d.deeds[deed]++
		if deed == vm.DeedPrepare {
			deed = lane.Prepare(d.tick)
			d.deeds[deed]++
		}
		switch deed {
		case vm.DeedNone:
			deed = lane.Play(d.tick)
		case vm.DeedChoose:
			lane.Play(d.tick)
			deed = lane.Choose(lane.Selector())
		case vm.DeedTurn:
			lane.Withdraw()
			d.plainTurn()
			deed = lane.Rejoin()
		case vm.DeedLook:
			d.act(deed, lane.Operand())
			deed = lane.Choose(lane.Selector())
		default:
			d.act(deed, lane.Operand())
			deed = lane.Pass()
		}
	}
	lane.Leave(d.tick)
}

func (d *driver) playInLockstep(ticks int) {
	var lockstep vm.Lockstep
	lockstep.Add(3, &d.machine)
	for range ticks {
		if d.beginTick() {
			lockstep.Rouse(3)
		}
		for lockstep.Waiting() {
			index, deed, operand := lockstep.Next()
			if deed == vm.DeedPrepare {
				deed, operand = lockstep.Prepare(index, d.tick)
			}
			if deed == vm.DeedTurn {
				lockstep.Withdraw(index)
				d.plainTurn()
				lockstep.Rejoin(index)
			} else if deed != vm.DeedNone {
				d.act(deed, operand)
			}
		}
		if d.tick%3 == 0 {
			lockstep.Settle(3, d.tick)
		}
		lockstep.Advance(d.tick)
		d.depths = append(d.depths, d.machine.Register(vm.S))
	}
	lockstep.Remove(3)
}

func TestPlansPlayLikeTheMachine(t *testing.T) {
	fullStacks, deeds := 0, map[vm.Deed]int{}
	for seed := range uint64(1000) {
		program := load(t, randomJumps(seed))
		plain, inLane, inLockstep := newDriver(program), newDriver(program), newDriver(program)
		for _, ticks := range []int{1, 2, 7, 30, 60, 200} {
			plain.playPlain(ticks)
			inLane.playInLane(ticks)
			inLockstep.playInLockstep(ticks)
			for _, fast := range []*driver{inLane, inLockstep} {
				require.Equal(t, plain.log, fast.log, "seed %d", seed)
				require.Equal(t, plain.machine.AppendState(nil), fast.machine.AppendState(nil), "seed %d", seed)
				require.Equal(t, plain.machine.Register(vm.T), fast.machine.Register(vm.T), "seed %d", seed)
			}
		}
		require.Equal(t, plain.depths, inLockstep.depths, "seed %d", seed)
		fullStacks += len(plain.machine.Stack()) / vm.StackSize
		for deed, count := range inLane.deeds {
			deeds[deed] += count
		}
	}
	assert.Positive(t, fullStacks)
	for deed := range vm.DeedSpy {
		assert.Greater(t, deeds[deed], 100, "deed %d", deed)
	}
}

func TestCallsAndTablesNeedNoMachine(t *testing.T) {
	b := vm.Bytecode{
		Header:    vm.Header{Mounts: [4]vm.Device{vm.Eye}},
		Variables: []string{"count"},
		JumpTable: []uint16{6, 7},
		Arrays:    []vm.Array{{Dimensions: []int{8}, Initial: slices.Repeat([]int16{vm.FirstLabelValue, vm.FirstLabelValue + 1}, 4)}},
		Switches:  [][]vm.Case{{{Low: 1, High: 500, Target: 0}}},
		Code: []vm.Instruction{
			{Op: vm.OpCall, Target: 4},
			{Op: vm.OpAdd, Dst: variable(0), A: variable(0), B: number(1)},
			{Op: vm.OpSwitch, A: variable(0), Target: 3},
			{Op: vm.OpEnd},
			{Op: vm.OpAct},
			{Op: vm.OpGotoValue, A: element(register(vm.N))},
			{Op: vm.OpLeft},
			{Op: vm.OpReturn},
			{Op: vm.OpEnd},
		},
	}
	d := newDriver(load(t, b))
	d.playInLane(300)
	assert.Equal(t, 300, d.deeds[vm.DeedLook]+d.deeds[vm.DeedNone]+d.deeds[vm.DeedChoose])
	assert.Zero(t, d.deeds[vm.DeedPrepare])
	assert.Greater(t, d.machine.Variable(0), int16(99))
}

// wholeTurns plays a robot for a while, and then counts the turns that are left to the machine.
func wholeTurns(t *testing.T, source string) int {
	program, _, err := lang.Compile("test.rw1", []byte("robot \"Test\"\nunused() { x = 0 }\n"+source), lang.Options{})
	require.NoError(t, err)
	d := newDriver(program)
	d.playPlain(5)
	d.playInLane(1000)
	return d.deeds[vm.DeedTurn]
}

func TestCommonIdiomsStayOnTheirPlans(t *testing.T) {
	var states strings.Builder
	for i := range 64 {
		fmt.Fprintf(&states, "s%d: left; state = s%d; goto state\n", i, (i+1)%64)
	}
	for name, source := range map[string]string{
		"a loop of calls":        "a() { left; call c }\nb() { right; right }\nc() { step }\nmain() {\nagain: call a; call b; goto again\n}",
		"a table that is filled": "main() {\ndef ways[2] = {one, two}\none: i = 1; goto ways[i]\ntwo: i = 0; goto ways[i]\n}",
		"calls after a SHOT":     "def s[16]\nlook() { shot s[0] }\na() { left; left }\nmain() {\ncall look\nagain: call a; call a; goto again\n}",
		"a state machine":        "main() {\n" + states.String() + "}",
		"a negative switch":      "main() {\nx = x == -5 ? 5 : -5\nswitch (x) {\ncase 0..32767: left; break\ndefault: right\n}\n}",
	} {
		// The first RET is from a call that the machine has pushed.
		assert.LessOrEqual(t, wholeTurns(t, source), 2, name)
	}
}

func TestLockstepLetsARobotBeDestroyedInItsOwnTurn(t *testing.T) {
	w := newWorld(load(t, with(vm.Instruction{Op: vm.OpLeft}, vm.Instruction{Op: vm.OpSend}, vm.Instruction{Op: vm.OpRight}))).turns(1)
	var lockstep vm.Lockstep
	lockstep.Add(0, &w.machine)
	_, deed, _ := lockstep.Next()
	require.Equal(t, vm.DeedTurn, deed)
	lockstep.Withdraw(0)
	w.turns(1)
	lockstep.Settle(0, w.tick)
	lockstep.Remove(0)
	lockstep.Rejoin(0)
	lockstep.Advance(w.tick)
	assert.False(t, lockstep.Waiting())
	assert.Equal(t, int(vm.Left), w.machine.Facing())
}

func TestACopyOfAMachineInALockstepIsIndependent(t *testing.T) {
	b := vm.Bytecode{
		Arrays: []vm.Array{{Dimensions: []int{5000}}},
		Lists:  [][]int16{{7}},
		Code:   []vm.Instruction{{Op: vm.OpFill, Dst: element(number(0))}, {Op: vm.OpEnd}},
	}
	original, copied := newWorld(load(t, b)), new(world)
	var lockstep vm.Lockstep
	lockstep.Add(0, &original.machine)
	copied.machine.CopyFrom(&original.machine)
	copied.turns(1)
	lockstep.Remove(0)
	assert.Equal(t, []int16{0, 7}, []int16{original.machine.Array(0)[0], copied.machine.Array(0)[0]})
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestInliningIsBounded(t *testing.T) {
	// Each procedure calls the next twenty times, which makes billions of paths.
	const procedures, calls = 8, 20
	var code []vm.Instruction
	for i := range procedures {
		for range calls {
			code = append(code, vm.Instruction{Op: vm.OpCall, Target: uint16((i + 1) * (2*calls + 1))}, vm.Instruction{Op: vm.OpLeft})
		}
		code = append(code, vm.Instruction{Op: vm.OpReturn})
	}
	program := load(t, with(append(code, vm.Instruction{Op: vm.OpStep}, vm.Instruction{Op: vm.OpReturn})...))
	plain, fast := newDriver(program), newDriver(program)
	assert.Less(t, allocatedBy(func() { fast.playInLane(1) }), uint64(1<<20))
	plain.playPlain(5000)
	fast.playInLane(4999)
	assert.Equal(t, plain.log, fast.log)
	assert.Equal(t, plain.machine.Stack(), fast.machine.Stack())
}

func TestAHugeProgramIsPlannedOnlyOnceItPlaysOften(t *testing.T) {
	program := load(t, with(slices.Repeat([]vm.Instruction{{Op: vm.OpLeft}}, vm.MaxCommands)...))
	plain := newDriver(program)
	plain.playPlain(10)
	var wholeTurns []int
	for range 12 {
		fast := newDriver(program)
		fast.playInLane(10)
		require.Equal(t, plain.log, fast.log)
		wholeTurns = append(wholeTurns, fast.deeds[vm.DeedTurn])
	}
	assert.Equal(t, []int{10, 0}, []int{wholeTurns[0], wholeTurns[11]})
}

func TestMachinesShareArraysThatAreNeverWritten(t *testing.T) {
	b := vm.Bytecode{
		Arrays: []vm.Array{{Dimensions: []int{3}, Initial: []int16{4, 5}}, {Dimensions: []int{2}}},
		Code:   []vm.Instruction{{Op: vm.OpMove, Dst: elementOf(1, number(1)), A: elementOf(0, number(1))}, {Op: vm.OpEnd}},
	}
	program := load(t, b)
	played, fresh := &newWorld(program).turns(1).machine, &newWorld(program).machine
	assert.Same(t, &played.Array(0)[0], &fresh.Array(0)[0])
	assert.Equal(t, [][]int16{{4, 5, 0}, {0, 5}, {0, 0}}, [][]int16{played.Array(0), played.Array(1), fresh.Array(1)})
}
