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
	last        *Cost
	spent       Cost
}

// profile is the costs of one program, summed over the robots that run it.
type profile struct {
	program *vm.Program
	robots  []int
	costs   []Cost // by address
}

// Cost is what some commands took in a battle.
type Cost struct{ Runs, Ticks, Energy, Missiles int }

func (c *Cost) add(other Cost) {
	c.Runs += other.Runs
	c.Ticks += other.Ticks
	c.Energy += other.Energy
	c.Missiles += other.Missiles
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
			ofProgram[program] = &profile{program: program, costs: make([]Cost, len(program.Bytecode().Code))}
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
		p.spent.Missiles++
	case arena.EventRadar, arena.EventSend:
		p.spent.Energy++
	case arena.EventCommand:
		if event.Tick == p.tick && event.Robot == p.robot {
			p.last.Ticks--
		}
		p.tick, p.robot = event.Tick, event.Robot
		p.last = &of.costs[event.Address]
		p.spent.Runs, p.spent.Ticks = 1, 1
		p.last.add(p.spent)
		p.spent = Cost{}
	}
}

// Lines returns what each line that has commands has cost the robots that run a program.
func (p *Profiler) Lines(program *vm.Program) map[vm.Position]Cost {
	for _, profile := range p.profiles {
		if profile.program == program {
			return profile.byLine()
		}
	}
	return nil
}

func (p *profile) byLine() map[vm.Position]Cost {
	ofLine := map[vm.Position]Cost{}
	for address, at := range p.program.Bytecode().Positions {
		// A line of several commands ran as often as its busiest one.
		line := ofLine[at]
		runs := max(line.Runs, p.costs[address].Runs)
		line.add(p.costs[address])
		line.Runs = runs
		ofLine[at] = line
	}
	return ofLine
}
