package arena

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// bitmap has a bit for each cell of the field, set where one kind of thing is. It
// lets RADAR pass over a stretch of a row at a time.
type bitmap struct {
	// bits has a blank margin of closeRange all round, so that a close search
	// need not know where the field ends.
	bits          []byte
	rowBytes      int
	width, height int

	count   int
	version uint32 // changes whenever a bit does

	// points holds the set bits as a list if listed is true, which it never is for
	// more than maxListed of them.
	points []Point
	listed bool
}

const (
	windowWidth = 56                // the bits that one load gives, wherever in a byte they begin
	closeRange  = windowWidth/2 - 1 // how far to each side a window reaches from its middle
)

func (m *bitmap) reset(width, height int) {
	m.width, m.height, m.rowBytes = width, height, (width+closeRange)/8+1
	// One row's left margin is also the right margin of the row above.
	m.bits = zeroed(m.bits, (height+2*closeRange+1)*m.rowBytes+8)
	m.count = 0
	m.points = slices.Grow(m.points[:0], m.maxListed())
	m.listed = true
	m.version++
}

func (m *bitmap) clone() bitmap {
	c := *m
	c.bits, c.points = slices.Clone(m.bits), cloneWithCapacity(m.points)
	return c
}

// maxListed is the most things that it is quicker to compare one by one.
func (m *bitmap) maxListed() int { return 16 + m.width*m.height/512 }

func (m *bitmap) index(p Point) int { return (p.Row+closeRange)*m.rowBytes*8 + p.Column + closeRange }

func (m *bitmap) has(index int) bool { return m.bits[index>>3]>>(index&7)&1 != 0 }

func (m *bitmap) add(p Point) {
	index := m.index(p)
	m.bits[index>>3] |= 1 << (index & 7)
	m.count++
	m.version++
	m.listed = m.listed && m.count <= m.maxListed()
	if m.listed {
		m.points = append(m.points, p)
	}
}

func (m *bitmap) drop(p Point) {
	index := m.index(p)
	m.bits[index>>3] &^= 1 << (index & 7)
	m.count--
	m.version++
	if m.listed {
		m.points[slices.Index(m.points, p)] = m.points[m.count]
		m.points = m.points[:m.count]
	}
}

// inRow yields the set points of a row, from column first to before end.
func (m *bitmap) inRow(row, first, end int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for column := first; column < end; column += windowWidth {
			index := m.index(Point{column, row})
			window := binary.LittleEndian.Uint64(m.bits[index>>3:]) >> (index & 7)
			window &= lowBits(min(end-column, windowWidth))
			for ; window != 0; window &= window - 1 {
				if !yield(Point{column + bits.TrailingZeros64(window), row}) {
					return
				}
			}
		}
	}
}

func lowBits(n int) uint64 { return 1<<(n&63) - 1 }
