package lint

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

// endlessHandler warns of a handler that can reach neither its RET nor a POP.
func (l *linter) endlessHandler() {
	if l.Handler == ir.NoHandler {
		return
	}
	own, all := l.Reach(ir.Traversal{}, l.Handler), l.Reach(ir.Traversal{IntoCalls: true}, l.Handler)
	for address, c := range l.Code {
		if c.Op == vm.OpReturn && own[address] || c.Op == vm.OpPop && all[address] {
			return
		}
	}
	l.report.Warnf(l.OnHit, "the handler never leaves, so only the first hit interrupts").
		Hintf("end it with RET, or POP before it jumps away")
}

// returnsWithoutCall warns of a RET that START reaches with no call, if it runs into
// a subroutine to get there or if no call leads there at all. Code that a call
// and START merely share may well test a flag or S, and is left alone.
func (l *linter) returnsWithoutCall() {
	traversal := ir.Traversal{Stop: func(c *ir.Command) bool {
		return c.Op == vm.OpGotoValue || c.Op == vm.OpCall && !l.returns[c.To] || l.reads(c, vm.S) && c.Op.Jumps()
	}}
	entries := l.Called()
	fromStart, called := l.Reach(traversal, l.Start), l.Reach(ir.Traversal{}, entries...)
	fallenInto := l.Reach(traversal, slices.DeleteFunc(entries, func(entry int) bool { return !fromStart[entry] })...)
	for address, c := range l.Code {
		if c.Op == vm.OpReturn && fromStart[address] && (fallenInto[address] || !called[address]) {
			l.report.Warnf(c.Span, "this RET can be reached with no CALL, which is a fault").
				Hintf("CALL the subroutine, and keep the code above it from running into it")
		}
	}
}

// callsThatNeverReturn warns of a call that cannot return, and that leads back to
// itself with no POP and no look at S on the way.
func (l *linter) callsThatNeverReturn() {
	leaks := func(c ir.Command) bool { return c.Op == vm.OpCall && !l.returns[c.To] }
	if !slices.ContainsFunc(l.Code, leaks) {
		return
	}
	component := l.Cycles(func(c *ir.Command) bool { return c.Op == vm.OpPop || l.reads(c, vm.S) })
	for address, c := range l.Code {
		if leaks(c) && l.reachable[address] && component[address] == component[c.To] {
			l.warnf(&c, "what this calls never returns, so each pass leaves an address on the stack until it is full").
				Hintf("use GOTO here, or end what it calls with RET or a POP")
		}
	}
}

// An outcome is where free commands alone lead from an address.
type outcome uint8

const (
	unknown outcome = iota
	inProgress
	returning
	elsewhere // to a full command, or into a loop that has been reported
)

// freeLoops warns of each loop that holds only free commands.
func (l *linter) freeLoops() {
	outcomes := make([]outcome, len(l.Code))
	for _, address := range l.Entries() {
		l.follow(outcomes, address)
	}
	for address := range l.Code {
		if l.reachable[address] {
			l.follow(outcomes, address)
		}
	}
}

func (l *linter) follow(outcomes []outcome, address int) outcome {
	if outcomes[address] != unknown {
		return outcomes[address]
	}
	outcomes[address] = inProgress
	c, result := &l.Code[address], elsewhere
	next := func(to int) outcome {
		if outcomes[to] != inProgress {
			return l.follow(outcomes, to)
		}
		l.warnf(c, "this loop has only free commands, so the robot does nothing in it for ever").
			Hintf("GOTO, CALL, RET, END and a bare DEF neither act nor look")
		return elsewhere
	}
	switch c.Flow() {
	case vm.FlowReturn:
		result = returning
	case vm.FlowJump:
		result = next(c.To)
	case vm.FlowRestart:
		result = next(l.Start)
	case vm.FlowNext:
		if c.Op.Free() {
			result = next(address + 1)
		}
	case vm.FlowCall:
		if next(c.To) == returning {
			result = next(address + 1)
		}
	}
	outcomes[address] = result
	return result
}
