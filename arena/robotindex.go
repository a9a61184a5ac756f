package arena

// maxUnindexedRobots is the most robots that it is quicker to compare one by one.
const maxUnindexedRobots = 12

// robotIndex finds the robots in any rectangle with four look-ups, as prefix sums
// would: the robots in a range of columns are the difference of two prefix sets. A
// step changes one entry, since it crosses one line between columns or rows.
type robotIndex struct {
	// before[0][c] holds the robots left of column c; before[1][r], those above
	// row r. Both are empty in a battle of maxUnindexedRobots robots or fewer.
	before [2][]robotSet

	spacing int // the radius to begin a search with
}

func (x *robotIndex) inUse() bool { return len(x.before[0]) > 0 }

func (x *robotIndex) reset(robots []robot, width, height int) {
	if len(robots) <= maxUnindexedRobots {
		x.before[0] = x.before[0][:0]
		return
	}
	x.before = [2][]robotSet{zeroed(x.before[0], width+1), zeroed(x.before[1], height+1)}
	x.spacing = 1
	for x.spacing*x.spacing*len(robots) < width*height {
		x.spacing++
	}
	for i := range robots {
		x.before[0][robots[i].point.Column+1] |= only(i)
		x.before[1][robots[i].point.Row+1] |= only(i)
	}
	for _, lines := range x.before {
		for i := 1; i < len(lines); i++ {
			lines[i] |= lines[i-1]
		}
	}
}

// step records that a robot has moved to a neighbouring cell.
func (x *robotIndex) step(index int, from, to Point) {
	if from.Row == to.Row {
		x.before[0][max(from.Column, to.Column)] ^= only(index)
	} else {
		x.before[1][max(from.Row, to.Row)] ^= only(index)
	}
}

// around returns the robots within radius columns and radius rows of a point.
func (x *robotIndex) around(p Point, radius int) robotSet {
	return between(x.before[0], p.Column, radius) & between(x.before[1], p.Row, radius)
}

func between(before []robotSet, centre, radius int) robotSet {
	return before[min(centre+radius+1, len(before)-1)] &^ before[max(centre-radius, 0)]
}
