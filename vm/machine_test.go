package vm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/vm"
)

// world is the least that a machine can be played in.
type world struct {
	machine vm.Machine
	phrase  vm.Phrase
	faults  []string
	tick    int
}

func newWorld(program *vm.Program) *world {
	w := new(world)
	w.machine.Reset(program, 1, 0)
	return w
}

func (w *world) turn(done int) {
	w.machine.BeginTurn(w.tick)
	for range vm.TurnLength - done {
		action := w.machine.Next()
		switch {
		case action.Fault.Occurred():
			w.faults = append(w.faults, action.Fault.String())
		case action.Op == vm.OpSay || action.Op == vm.OpSayValues:
			w.machine.Say(&w.phrase)
		case action.Op == vm.OpTest:
			w.machine.Test(&w.phrase)
		case action.Op == vm.OpReceive:
			w.machine.Receive(int16(w.tick))
		}
		if action.EndsTurn() {
			return
		}
	}
}

func (w *world) turns(n int) *world {
	for range n {
		w.tick++
		w.turn(0)
	}
	return w
}

const playTicks, hitEvery = 120, 50

func playPlain(w *world) {
	for w.tick < playTicks {
		if w.tick%hitEvery == hitEvery-1 {
			w.machine.Hit(5, 1)
		}
		w.turns(1)
	}
}

func playInLockstep(w *world) {
	var lockstep vm.Lockstep
	lockstep.Add(0, &w.machine)
	for w.tick < playTicks {
		if w.tick%hitEvery == hitEvery-1 {
			w.machine.Hit(5, 1)
			lockstep.Rouse(0)
		}
		w.tick++
		if lockstep.Waiting() {
			_, deed, done := lockstep.Next()
			if deed == vm.DeedPrepare {
				deed, done = lockstep.Prepare(0, w.tick)
			}
			if deed == vm.DeedTurn {
				lockstep.Withdraw(0)
				w.turn(int(done))
				lockstep.Rejoin(0)
			}
		}
		lockstep.Advance(w.tick)
	}
	lockstep.Remove(0)
}

// play returns all that a way of playing leaves behind.
func play(program *vm.Program, way func(*world)) []string {
	w := newWorld(program)
	way(w)
	return append(w.faults, w.phrase.String(), string(w.machine.AppendState(nil)))
}

// with returns the sample's tables around other code.
func with(code ...vm.Instruction) vm.Bytecode {
	b := sample()
	code = append(code, vm.Instruction{Op: vm.OpEnd})
	b.Code, b.Positions, b.Labels, b.Handler, b.JumpTable = code, nil, nil, 0, nil
	return b
}

func TestGotoValue(t *testing.T) {
	b := with(
		vm.Instruction{Op: vm.OpGotoValue, A: number(0)},
		vm.Instruction{Op: vm.OpGotoValue, A: number(vm.FirstLabelValue + 1)},
		vm.Instruction{Op: vm.OpGotoValue, A: number(vm.FirstLabelValue)},
		vm.Instruction{Op: vm.OpLeft},
		vm.Instruction{Op: vm.OpRight})
	b.JumpTable = []uint16{4}
	w := newWorld(load(t, b)).turns(3)
	assert.Equal(t, []string{"0 is not a label", "16385 is not a label"}, w.faults)
	assert.Equal(t, 1, w.machine.Facing())
}

func TestCheckIndexIsFreeAndSkipsOnFault(t *testing.T) {
	w := newWorld(load(t, with(
		vm.Instruction{Op: vm.OpCheckIndex, A: number(3), B: number(4)},
		vm.Instruction{Op: vm.OpCheckIndex, A: number(4), B: number(4), Target: 3},
		vm.Instruction{Op: vm.OpLeft}))).turns(1)
	assert.Equal(t, []string{"index 4 is outside 0..3"}, w.faults)
	assert.Equal(t, 3, w.machine.Address())
}

func TestInterruptPreservesTemporaries(t *testing.T) {
	b := with(
		vm.Instruction{Op: vm.OpMove, Dst: variable(1), A: number(7)},
		vm.Instruction{Op: vm.OpLeft},
		vm.Instruction{Op: vm.OpMove, Dst: variable(0), A: number(8)},
		vm.Instruction{Op: vm.OpMove, Dst: variable(1), A: number(9)},
		vm.Instruction{Op: vm.OpReturn})
	b.Handler = 2
	w := newWorld(load(t, b)).turns(1)
	w.machine.Hit(5, 0)
	w.turns(2)
	assert.Equal(t, []int{1}, w.machine.Stack())
	assert.EqualValues(t, 9, w.machine.Variable(1))
	w.turns(1)
	assert.Equal(t, []int16{8, 7}, []int16{w.machine.Variable(0), w.machine.Variable(1)})
}
