package arena

// A bitmap is searched in one of three ways, by how many points it has and how
// near they are. A few points are compared one by one from a list. Among many, one
// is nearly always close: closeDistance then finds its distance with one load for
// each row, and firstAt finds which cell at that distance wins the tie. Failing
// that, nearestWithin scans rows out to a radius that doubles until it has a point.

import (
	"encoding/binary"
	"math/bits"
)

// nearest returns the rank of the nearest point in the bitmap.
func (m *bitmap) nearest(from frame) rank {
	if m.count <= m.maxListed() {
		m.list()
		return from.nearestOf(m.points)
	}
	// Things scattered evenly are within this radius about 19 times out of 20.
	radius := 4
	for radius < closeRange && 2*radius*radius*m.count < 3*m.width*m.height {
		radius += 3
	}
	radius = min(radius, closeRange)
	if distance := m.closeDistance(from.origin, radius); distance <= radius {
		return m.firstAt(from, distance)
	}
	for {
		radius *= 2
		if best := m.nearestWithin(from, radius); best != notFound {
			return best
		}
	}
}

func (m *bitmap) list() {
	if m.listed {
		return
	}
	m.points = m.points[:0]
	m.listed = true
	for row := 0; len(m.points) < m.count; row++ {
		for p := range m.inRow(row, 0, m.width) {
			m.points = append(m.points, p)
		}
	}
}

func (f frame) nearestOf(points []Point) rank {
	best := notFound
	distance := best.distance()
	for _, p := range points {
		if steps(p, f.origin) <= distance {
			best = min(best, rankOf(f.relative(p)))
			distance = best.distance()
		}
	}
	return best
}

// closeDistance returns the distance to the nearest point, if that is at most
// radius, and otherwise something greater. It shifts each row's bits outwards by
// the row's own distance, so that all rows fold into one, with no branch to
// mispredict on the way.
func (m *bitmap) closeDistance(p Point, radius int) int {
	first := m.index(Point{p.Column - closeRange, p.Row})
	middle := closeRange + first&7
	leftHalf, rightHalf := lowBits(middle+1), lowBits(middle+closeRange+1)&^lowBits(middle)

	var left, right uint64
	field, stride := m.bits, m.rowBytes
	for above, below := first>>3-radius*stride, first>>3+radius*stride; above <= below; above, below = above+stride, below-stride {
		rows := binary.LittleEndian.Uint64(field[above:above+8]) | binary.LittleEndian.Uint64(field[below:below+8])
		left, right = left>>1|rows&leftHalf, right<<1|rows&rightHalf
	}
	return min(middle+1-bits.Len64(left), bits.TrailingZeros64(right)-middle)
}

// firstAt walks the cells at a close distance in the order that breaks ties. One
// of them is set.
func (m *bitmap) firstAt(from frame, distance int) rank {
	origin := m.index(from.origin)
	ahead, right := m.index(from.absolute(0, 1))-origin, m.index(from.absolute(1, 0))-origin
	for y := distance; ; y-- {
		x := distance - abs(y)
		if m.has(origin + y*ahead + x*right) {
			return rankOf(x, y)
		}
		if m.has(origin + y*ahead - x*right) {
			return rankOf(-x, y)
		}
	}
}

// nearestWithin searches rows outwards, and in each only as far as could still
// match the best so far.
func (m *bitmap) nearestWithin(from frame, radius int) rank {
	best, origin := notFound, from.origin
	for away := 0; away <= radius; away++ {
		first, end := max(origin.Column-radius+away, 0), min(origin.Column+radius-away+1, m.width)
		for _, row := range [...]int{origin.Row - away, origin.Row + away} {
			if row < 0 || row >= m.height {
				continue
			}
			for p := range m.inRow(row, first, end) {
				best = min(best, rankOf(from.relative(p)))
			}
		}
		radius = min(radius, best.distance())
	}
	return best
}
