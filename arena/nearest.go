package arena

// RADAR and SPY want the nearest thing by steps, and of equally near ones that
// farthest ahead, and then that farthest to the right. A rank packs those three
// keys into one integer, so every search just takes a minimum. Each kind of thing
// has the index that suits how often it changes:
//
//   - Stones, boxes and reactors seldom do. They have bitmaps that are always
//     up to date, and each robot caches its last result.
//   - Missiles all move in every tick, so their bitmap is rebuilt on demand.
//   - Robots move a cell at a time, which a robotIndex follows cheaply.

// rank orders the things around a robot as the rules do, nearest first, and can
// be turned back into their coordinates.
type rank int32

const (
	rankBits      = 10
	notFound rank = 1 << 30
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
	return notFound
}

// radarCache is a robot's last search for a stone, box or reactor. The result holds
// until the robot moves or turns, or such a thing comes or goes.
type radarCache struct {
	radarQuery
	result rank
}

type radarQuery struct {
	at      place
	facing  Facing
	thing   Thing
	version uint32
}

func (b *Battle) nearestFixed(r *robot, thing Thing) rank {
	if query := (radarQuery{r.at, r.facing(), thing, b.grid.bitmaps[thing].version}); r.radarCache.radarQuery != query {
		r.radarCache = radarCache{query, b.grid.bitmaps[thing].nearest(r.frame())}
	}
	return r.radarCache.result
}

// nearestMissile brings the missiles' bitmap up to date only now, since they all
// move in every tick and most battles never ask. While they are few it keeps
// only their list.
func (b *Battle) nearestMissile(r *robot) rank {
	m := &b.grid.bitmaps[Missile]
	few := len(b.missiles) <= m.maxListed()
	if b.indexedMissiles == 0 || !few && m.listed {
		b.indexedMissiles = 0
		m.points = m.points[:0]
		m.listed = few
		if !few {
			m.reset(b.grid.width, b.grid.height)
		}
	}
	for _, missile := range b.missiles[b.indexedMissiles:] {
		switch {
		case !b.flying(missile):
		case few:
			m.points = append(m.points, b.grid.point(missile.at))
		default:
			m.add(b.grid.point(missile.at))
		}
	}
	b.indexedMissiles = len(b.missiles)
	if few {
		return r.frame().nearestOf(m.points)
	}
	return m.nearest(r.frame())
}

func (b *Battle) nearestRobot(r *robot, among robotSet) rank {
	if !b.robotIndex.inUse() || among == 0 {
		return b.bestOf(r, among)
	}
	// Any robot found in a square bounds the distance, and so the square to search.
	radius := b.robotIndex.spacing
	near := among & b.robotIndex.around(r.point, radius)
	for near == 0 {
		radius *= 2
		near = among & b.robotIndex.around(r.point, radius)
	}
	best := b.bestOf(r, near)
	return min(best, b.bestOf(r, among&^near&b.robotIndex.around(r.point, best.distance())))
}

func (b *Battle) bestOf(r *robot, among robotSet) rank {
	best, from := notFound, r.frame()
	for ; among != 0; among = among.rest() {
		best = min(best, rankOf(from.relative(b.robots[among.first()].point)))
	}
	return best
}
