package vm

// LineCost is the ticks that one pass through a source line takes, without those
// of the procedures that it calls. A line whose instructions are not all together,
// such as the head of a for loop, has one for each run of them.
type LineCost struct {
	Address int // of the run's first instruction

	// Least and Most are the ticks of the cheapest and the dearest way through. If
	// the line Loops within itself, both count each of its commands once.
	Least, Most int
	Loops       bool
}

// LineCosts returns the costs in order of address. It returns none if the program
// has no line numbers.
func (p *Program) LineCosts() []LineCost {
	var costs []LineCost
	positions := p.bytecode.Positions
	for first := 0; first < len(positions); {
		end := first + 1
		for end < len(positions) && positions[end] == positions[first] {
			end++
		}
		costs = append(costs, p.bytecode.runCost(first, end))
		first = end
	}
	return costs
}

// tickRange is the least and the most that the ways through some code cost.
type tickRange struct{ least, most int }

func (r tickRange) plus(ticks int) tickRange { return tickRange{r.least + ticks, r.most + ticks} }

func (r tickRange) or(other tickRange) tickRange {
	return tickRange{min(r.least, other.least), max(r.most, other.most)}
}

// runCost finds the shortest and the longest path through the code from first up
// to end. It works backwards, so the cost onward from a forward jump's target is
// known by the time it meets the jump. A backward jump within the run is a loop.
func (b *Bytecode) runCost(first, end int) LineCost {
	onward := make([]tickRange, end-first+1) // from each address; leaving costs nothing
	fullCommands, loops := 0, false
	for address := end - 1; address >= first; address-- {
		jump := func(to uint16) tickRange {
			target := int(to)
			loops = loops || first <= target && target <= address
			if address < target && target < end {
				return onward[target-first]
			}
			return tickRange{}
		}
		in, cost := b.Code[address], onward[address+1-first]
		switch ops[in.Op].flow {
		case FlowReturn, FlowRestart, FlowValue:
			cost = tickRange{}
		case FlowJump:
			cost = jump(in.Target)
		case FlowBranch:
			cost = cost.or(jump(in.Target))
		case FlowSwitch:
			cost = b.switchCost(in, jump)
		}
		if !in.Op.Free() {
			cost = cost.plus(1)
			fullCommands++
		}
		onward[address-first] = cost
	}
	if loops {
		return LineCost{Address: first, Least: fullCommands, Most: fullCommands, Loops: true}
	}
	return LineCost{Address: first, Least: onward[0].least, Most: onward[0].most}
}

// switchCost counts the tick of choosing only for a case that has no free value.
// Nearly every default has values that cost one, but most robots never meet them.
func (b *Bytecode) switchCost(in Instruction, jump func(to uint16) tickRange) tickRange {
	cost := jump(in.Target)
	for _, c := range b.Switches[in.Data] {
		way := jump(c.Target)
		if c.High < 0 || c.Low > MaxFreeCase {
			way = way.plus(1)
		}
		cost = cost.or(way)
	}
	return cost
}
