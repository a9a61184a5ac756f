package vm

// planPool allocates plans and successors in blocks, to keep them in few cache lines.
type planPool struct {
	expected       int // about how many plans there will be
	blocks         [][]plan
	freeSuccessors []*plan
}

func (p *planPool) newPlan() *plan {
	const blockSize = 64
	if n := len(p.blocks); n == 0 || len(p.blocks[n-1]) == blockSize {
		p.blocks = append(p.blocks, make([]plan, 0, blockSize))
	}
	block := &p.blocks[len(p.blocks)-1]
	*block = append(*block, plan{})
	return &(*block)[len(*block)-1]
}

func (p *planPool) forEachPlan(visit func(*plan)) {
	for _, block := range p.blocks {
		for i := range block {
			visit(&block[i])
		}
	}
}

func (p *planPool) newSuccessors(plans ...*plan) *successors {
	if window := len(successors{}); len(p.freeSuccessors) < window {
		p.freeSuccessors = make([]*plan, window+max(p.expected, window))
	}
	next := (*successors)(p.freeSuccessors)
	p.freeSuccessors = p.freeSuccessors[len(plans):]
	copy(next[:], plans)
	return next
}
