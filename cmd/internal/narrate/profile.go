package narrate

import (
	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// Profiler counts what each command of each program costs its robots.
type Profiler struct {
	profiles []*profile // in order of first appearance
	ofRobot  []*profile // by robot number; nil for one that is not profiled

	// The turn in progress. Its tick is charged to its latest command, and
	// moved on if another command follows.
	tick, robot int
	last        *cost
	spent       cost
}

// profile is the costs of one program, summed over the robots that run it.
type profile struct {
	program *vm.Program
	robots  []int
	costs   []cost // by address
}

type cost struct{ runs, ticks, energy, missiles int }

func (c *cost) add(other cost) {
	c.runs += other.runs
	c.ticks += other.ticks
	c.energy += other.energy
	c.missiles += other.missiles
}

// NewProfiler returns a profiler for the robot with this number, or for every
// robot if that is 0. It counts the events given to its Listen.
func NewProfiler(battle *arena.Battle, only int) *Profiler {
	p := &Profiler{ofRobot: make([]*profile, battle.Robots()+1)}
	ofProgram := map[*vm.Program]*profile{}
	for number := 1; number <= battle.Robots(); number++ {
		if only != 0 && number != only {
			continue
		}
		program := battle.Machine(number).Program()
		if ofProgram[program] == nil {
			ofProgram[program] = &profile{program: program, costs: make([]cost, len(program.Bytecode().Code))}
			p.profiles = append(p.profiles, ofProgram[program])
		}
		p.ofRobot[number] = ofProgram[program]
		p.ofRobot[number].robots = append(p.ofRobot[number].robots, number)
	}
	return p
}

// Listen counts an event.
func (p *Profiler) Listen(event arena.Event) {
	of := p.ofRobot[event.Robot]
	if of == nil {
		return
	}
	switch event.Kind {
	case arena.EventFire:
		p.spent.missiles++
	case arena.EventRadar, arena.EventSend:
		p.spent.energy++
	case arena.EventCommand:
		if event.Tick == p.tick && event.Robot == p.robot {
			p.last.ticks--
		}
		p.tick, p.robot = event.Tick, event.Robot
		p.last = &of.costs[event.Address]
		p.spent.runs, p.spent.ticks = 1, 1
		p.last.add(p.spent)
		p.spent = cost{}
	}
}
