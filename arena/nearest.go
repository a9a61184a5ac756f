package arena

// rank orders the things around a robot as the rules do, nearest first, and can
// be turned back into their coordinates.
type rank int32

const (
	rankBits      = 10
	nowhere  rank = 1 << 30
)

func rankOf(x, y int) rank {
	return rank((abs(x)+abs(y))<<(2*rankBits) | (MaxFieldSide-y)<<rankBits | (MaxFieldSide - x))
}

func (r rank) distance() int { return int(r >> (2 * rankBits)) }

func (r rank) coordinates() (x, y int) {
	const mask = 1<<rankBits - 1
	return MaxFieldSide - int(r&mask), MaxFieldSide - int(r>>rankBits&mask)
}

// nearest finds the nearest thing of a type that RADAR was asked for.
func (b *Battle) nearest(r *robot, kind int16) rank {
	switch kind {
	case int16(Robot):
		return b.nearestRobot(r, b.alive&^r.allies)
	case int16(Friend):
		return b.nearestRobot(r, b.alive&r.allies&^only(r.index))
	case int16(Missile):
		return b.nearestMissile(r)
	case int16(Stone), int16(Box), int16(Reactor):
		return b.nearestFixed(r, Thing(kind))
	}
	return nowhere
}

// sighting is a robot's last search for a stone, box or reactor. The answer holds
// until the robot moves or turns, or such a thing comes or goes.
type sighting struct {
	question
	answer rank
}

type question struct {
	at      place
	facing  Facing
	thing   Thing
	version uint32
}

func (b *Battle) nearestFixed(r *robot, thing Thing) rank {
	if asked := (question{r.at, r.facing(), thing, b.grid.marks[thing].version}); r.sighting.question != asked {
		r.sighting = sighting{asked, b.grid.marks[thing].nearest(r.frame())}
	}
	return r.sighting.answer
}

// nearestMissile brings the missiles' marks up to date only now, since they all
// move in every tick and most battles never ask. While they are few it keeps
// only their list.
func (b *Battle) nearestMissile(r *robot) rank {
	m := &b.grid.marks[Missile]
	few := len(b.missiles) <= m.few()
	if b.marked == 0 || !few && m.listed {
		b.marked = 0
		m.sites = m.sites[:0]
		m.listed = few
		if !few {
			m.reset(b.grid.width, b.grid.height)
		}
	}
	for _, missile := range b.missiles[b.marked:] {
		switch {
		case !b.flying(missile):
		case few:
			m.sites = append(m.sites, b.grid.point(missile.at))
		default:
			m.add(b.grid.point(missile.at))
		}
	}
	b.marked = len(b.missiles)
	if few {
		return r.frame().nearestOf(m.sites)
	}
	return m.nearest(r.frame())
}

func (b *Battle) nearestRobot(r *robot, among robotSet) rank {
	if !b.crowd.inUse() || among == 0 {
		return b.bestOf(r, among)
	}
	// Any robot found in a square bounds the distance, and so the square to search.
	radius := b.crowd.spacing
	near := among & b.crowd.around(r.point, radius)
	for near == 0 {
		radius *= 2
		near = among & b.crowd.around(r.point, radius)
	}
	best := b.bestOf(r, near)
	return min(best, b.bestOf(r, among&^near&b.crowd.around(r.point, best.distance())))
}

func (b *Battle) bestOf(r *robot, among robotSet) rank {
	best, from := nowhere, r.frame()
	for ; among != 0; among = among.rest() {
		best = min(best, rankOf(from.relative(b.robots[among.first()].point)))
	}
	return best
}
