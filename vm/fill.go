package vm

import "math/bits"

// A fill costs one tick however large its array, so a robot could make every turn
// write 64 KiB. In a Lane, the fill of a large array therefore only marks its blocks
// as stale. A block is written when one of its cells is next used, or when the
// machine leaves the lane.

const (
	fillBlock      = (MaxCells + 1) / 64 // so that one word has a bit for each block
	maxSmallArray  = 2 * fillBlock
	maxLargeArrays = MaxCells / maxSmallArray
)

// deferredFills has an entry for each large array.
type deferredFills [maxLargeArrays]struct {
	stale uint64 // bit i is block i
	list  uint16
}

func (m *Machine) fill(a *array, list uint16) {
	if m.deferred == nil || !a.large() {
		fillCells(m.cells(a), m.program.bytecode.Lists[list])
		return
	}
	blocks := (a.size + fillBlock - 1) / fillBlock
	fill := &m.deferred[a.largeIndex]
	fill.stale, fill.list = 1<<blocks-1, list
}

func fillCells(cells, values []int16) { clear(cells[copy(cells, values):]) }

// refresh must come before the use of an array's cell.
func (m *Machine) refresh(a *array, index int) {
	if a.large() && m.deferred != nil {
		m.writeBlocks(a, 1<<(index/fillBlock))
	}
}

// finishFills makes all arrays exact.
func (m *Machine) finishFills() {
	for _, a := range m.image.largeArrays {
		m.writeBlocks(a, m.deferred[a.largeIndex].stale)
	}
}

// writeBlocks writes those of a set of blocks that are stale.
func (m *Machine) writeBlocks(a *array, blocks uint64) {
	fill := &m.deferred[a.largeIndex]
	blocks &= fill.stale
	fill.stale &^= blocks
	for ; blocks != 0; blocks &= blocks - 1 {
		first, values := bits.TrailingZeros64(blocks)*fillBlock, m.program.bytecode.Lists[fill.list]
		fillCells(m.cells(a)[first:min(first+fillBlock, int(a.size))], values[min(first, len(values)):])
	}
}
