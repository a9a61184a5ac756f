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
		costs = append(costs, runCost(p.bytecode.Code, first, end))
		first = end
	}
	return costs
}

// tickRange is the least and the most that the ways through some code cost.
type tickRange struct{ least, most int }

// runCost finds the shortest and the longest path through the code from first up
// to end. It works backwards, so the cost onward from a forward jump's target is
// known by the time it meets the jump. A backward jump within the run is a loop.
func runCost(code []Instruction, first, end int) LineCost {
	onward := make([]tickRange, end-first+1) // from each address; leaving costs nothing
	fullCommands, loops := 0, false
	for address := end - 1; address >= first; address-- {
		in := code[address]
		cost := onward[address+1-first]
		switch target := int(in.Target); {
		case in.Op == OpReturn || in.Op == OpEnd || in.Op == OpGotoValue:
			cost = tickRange{}
		case in.Op.Jumps() && in.Op != OpCall && in.Op != OpCheckIndex:
			var jump tickRange
			if address < target && target < end {
				jump = onward[target-first]
			}
			if in.Op == OpGoto {
				cost = jump
			}
			cost = tickRange{min(cost.least, jump.least), max(cost.most, jump.most)}
			loops = loops || first <= target && target <= address
		}
		if !in.Op.Free() {
			cost = tickRange{cost.least + 1, cost.most + 1}
			fullCommands++
		}
		onward[address-first] = cost
	}
	if loops {
		return LineCost{Address: first, Least: fullCommands, Most: fullCommands, Loops: true}
	}
	return LineCost{Address: first, Least: onward[0].least, Most: onward[0].most}
}
