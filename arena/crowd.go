package arena

// crowdSize is the most robots that it is quicker to compare one by one.
const crowdSize = 12

// crowd finds the robots in any rectangle with four look-ups. A step changes one
// entry, since it crosses one line between columns or rows.
type crowd struct {
	// before[0][c] holds the robots left of column c; before[1][r], those above
	// row r. Both are empty in a battle of crowdSize robots or fewer.
	before [2][]robotSet

	spacing int // the radius to begin a search with
}

func (c *crowd) inUse() bool { return len(c.before[0]) > 0 }

func (c *crowd) reset(robots []robot, width, height int) {
	if len(robots) <= crowdSize {
		c.before[0] = c.before[0][:0]
		return
	}
	c.before = [2][]robotSet{zeroed(c.before[0], width+1), zeroed(c.before[1], height+1)}
	c.spacing = 1
	for c.spacing*c.spacing*len(robots) < width*height {
		c.spacing++
	}
	for i := range robots {
		c.before[0][robots[i].point.Column+1] |= only(i)
		c.before[1][robots[i].point.Row+1] |= only(i)
	}
	for _, lines := range c.before {
		for i := 1; i < len(lines); i++ {
			lines[i] |= lines[i-1]
		}
	}
}

// step records that a robot has moved to a neighbouring cell.
func (c *crowd) step(index int, from, to Point) {
	if from.Row == to.Row {
		c.before[0][max(from.Column, to.Column)] ^= only(index)
	} else {
		c.before[1][max(from.Row, to.Row)] ^= only(index)
	}
}

// around returns the robots within radius columns and radius rows of a point.
func (c *crowd) around(p Point, radius int) robotSet {
	return between(c.before[0], p.Column, radius) & between(c.before[1], p.Row, radius)
}

func between(before []robotSet, centre, radius int) robotSet {
	return before[min(centre+radius+1, len(before)-1)] &^ before[max(centre-radius, 0)]
}
