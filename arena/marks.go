package arena

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// marks has a bit for each cell of the field, set where one kind of thing is. It
// lets RADAR pass over a stretch of a row at a time.
type marks struct {
	// bits has a blank margin of closeRange all round, so that a close search
	// need not know where the field ends.
	bits          []byte
	rowBytes      int
	width, height int

	count   int
	version uint32 // changes whenever the marks do

	// sites lists the marked points if listed is set, which it is only for few.
	sites  []Point
	listed bool
}

const (
	windowWidth = 56                // the bits that one load gives, wherever in a byte they begin
	closeRange  = windowWidth/2 - 1 // how far to each side a window reaches from its middle
)

func (m *marks) reset(width, height int) {
	m.width, m.height, m.rowBytes = width, height, (width+closeRange)/8+1
	// One row's left margin is also the right margin of the row above.
	m.bits = zeroed(m.bits, (height+2*closeRange+1)*m.rowBytes+8)
	m.count = 0
	m.sites = slices.Grow(m.sites[:0], m.few())
	m.listed = true
	m.version++
}

func (m *marks) clone() marks {
	c := *m
	c.bits, c.sites = slices.Clone(m.bits), cloneWithRoom(m.sites)
	return c
}

// few is the most things that it is quicker to compare one by one.
func (m *marks) few() int { return 16 + m.width*m.height/512 }

func (m *marks) index(p Point) int { return (p.Row+closeRange)*m.rowBytes*8 + p.Column + closeRange }

func (m *marks) has(index int) bool { return m.bits[index>>3]>>(index&7)&1 != 0 }

func (m *marks) add(p Point) {
	index := m.index(p)
	m.bits[index>>3] |= 1 << (index & 7)
	m.count++
	m.version++
	m.listed = m.listed && m.count <= m.few()
	if m.listed {
		m.sites = append(m.sites, p)
	}
}

func (m *marks) drop(p Point) {
	index := m.index(p)
	m.bits[index>>3] &^= 1 << (index & 7)
	m.count--
	m.version++
	if m.listed {
		m.sites[slices.Index(m.sites, p)] = m.sites[m.count]
		m.sites = m.sites[:m.count]
	}
}

// inRow yields the marked points of a row, from column first to before end.
func (m *marks) inRow(row, first, end int) iter.Seq[Point] {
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
