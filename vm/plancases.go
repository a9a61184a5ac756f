package vm

import "math"

// valueRange is a run of values for which a jump does the same. The ranges of one
// jump begin at 0 and have no gaps. Those of negative values, if any, come last.
type valueRange struct {
	low, high int
	target    uint16
	faults    bool
}

// caseSource names a table of cases, which several jumps may share.
type caseSource struct {
	op          Op
	array, data uint16
}

// decision returns the value that decides the free command at an address, and where
// the command goes for each value. It returns no cases if more than one value decides.
func (p *planner) decision(address uint16) (selector term, cases []valueRange) {
	c := &p.commands[address]
	index, indexFits := p.term(location{cell: c.a.cell})
	selector, fits := p.term(c.a)
	if !fits {
		selector = term{cell: loadedCell}
	}
	switch c.op {
	case OpSwitch:
		return selector, p.cachedCases(caseSource{op: c.op, data: c.data}, func() []valueRange { return p.switchCases(c) })
	case OpGotoValue:
		if table := p.arrays[c.a.array]; table.shared && indexFits {
			return index, p.cachedCases(caseSource{op: c.op, array: c.a.array}, func() []valueRange { return p.tableCases(table) })
		}
		selector.constant -= FirstLabelValue
		return selector, p.cachedCases(caseSource{op: c.op}, p.labelCases)
	case OpCheckIndex:
		if length, _ := p.term(c.b); fits && length.isConstant() && length.constant > 0 {
			return selector, []valueRange{{high: int(length.constant) - 1, target: address + 1}}
		}
	}
	return selector, nil
}

func (p *planner) cachedCases(source caseSource, find func() []valueRange) []valueRange {
	cases, known := p.casesOf[source]
	if !known {
		cases = find()
		p.casesOf[source] = cases
	}
	return cases
}

// switchCases covers the values for which a switch is free, and some negative ones.
func (p *planner) switchCases(c *command) []valueRange {
	cases := p.bytecode.Switches[c.data]
	ranges := coverCases(cases, c.target, 0, MaxFreeCase)
	// The registers from D on are seldom or never negative.
	if !c.indexed && c.a.cell >= cell(D) && c.a.cell <= cell(S) {
		return ranges
	}
	negative := coverCases(cases, c.target, math.MinInt16, -1)
	return append(ranges, negative[:min(len(negative), maxNegativeCases)]...)
}

// coverCases returns the ranges of a switch for the values from low to high.
func coverCases(cases []Case, otherwise uint16, low, high int) (ranges []valueRange) {
	extendTo := func(end int, target uint16) {
		end = min(end, high)
		if end >= low {
			ranges = append(ranges, valueRange{low: low, high: end, target: target})
			low = end + 1
		}
	}
	for _, c := range cases {
		extendTo(int(c.Low)-1, otherwise)
		extendTo(int(c.High), c.Target)
	}
	extendTo(high, otherwise)
	return ranges
}

// labelCases covers the values that stand for labels, less FirstLabelValue.
func (p *planner) labelCases() (ranges []valueRange) {
	for i, target := range p.bytecode.JumpTable {
		ranges = append(ranges, valueRange{low: i, high: i, target: target})
	}
	return ranges
}

// tableCases covers the indexes of a shared table of labels, up to its last label.
func (p *planner) tableCases(a array) (ranges []valueRange) {
	table := p.tables[a.base:][:a.size]
	for i, value := range table {
		if i > 0 && value == table[i-1] {
			ranges[len(ranges)-1].high = i
			continue
		}
		target, isLabel := p.bytecode.labelAddress(value)
		ranges = append(ranges, valueRange{low: i, high: i, target: target, faults: !isLabel})
	}
	if ranges[len(ranges)-1].faults {
		return ranges[:len(ranges)-1]
	}
	return ranges
}
