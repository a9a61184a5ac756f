package vm

// planGraph is the plans of a program.
type planGraph struct {
	entries []*plan       // by address, outside any inlined call; nil where turns seldom begin
	calls   []inlinedCall // the first stands for none

	callOf  map[position]uint16 // by where it returns to
	inCalls map[position]*plan  // the turns that begin inside an inlined call
}

// noPlans leaves every turn to the machine.
var noPlans = planGraph{calls: make([]inlinedCall, 1)}

// plansForLane puts off planning a huge program until it has played a few times, since
// that takes longer than one battle would gain from it, and much memory.
func (image *image) plansForLane() *planGraph {
	const hugeProgram, unplannedLanes = 8192, 10
	if len(image.commands) > hugeProgram && image.lanesEntered.Add(1) <= unplannedLanes {
		return &noPlans
	}
	return image.plans()
}

// turnInCalls returns the plan of a turn inside the calls with these return addresses,
// outermost first, or nil if there is none.
func (g *planGraph) turnInCalls(address uint16, returns []int16) *plan {
	var call uint16
	for _, returnTo := range returns {
		call = g.callOf[position{uint16(returnTo), call}]
		if call == 0 {
			return nil
		}
	}
	return g.inCalls[position{address, call}]
}

// position is an address, and the innermost call that was inlined on the way there.
type position struct{ address, call uint16 }

type inlinedCall struct {
	returnTo position
	depth    uint8
}

const maxInlinedDepth = 8
