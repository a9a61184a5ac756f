package arena

// How far a blast reaches, in columns and in rows.
const (
	boxBlastRadius     = 1
	reactorBlastRadius = 2
)

// missile is an entry in the order of flight. Entries are deleted lazily: a missile
// whose place holds another cell was destroyed there, and is dropped when its turn
// to move comes.
type missile struct {
	at   place
	cell cell
}

func (b *Battle) flying(m missile) bool { return b.grid.cells[m.at] == m.cell }

func (b *Battle) fire(r *robot, muzzle neighbour) {
	if r.machine.Missiles() <= 0 {
		return
	}
	r.machine.SetMissiles(r.machine.Missiles() - 1)
	r.record.shots++
	if b.listening() {
		b.emit(r, Event{Kind: EventFire, From: r.point, At: r.point.Toward(muzzle.direction, 1)})
	}
	m := missile{muzzle.at, missileCell(muzzle.direction, r.index, b.tick)}
	if muzzle.cell != cell(Nothing) {
		b.strike(m)
		return
	}
	b.grid.cells[m.at] = m.cell
	b.missiles = append(b.missiles, m)
}

func (b *Battle) moveMissiles() {
	b.indexedMissiles = 0
	cells, kept := b.grid.cells, b.missiles[:0]
	for _, m := range b.missiles {
		if cells[m.at] != m.cell {
			continue
		}
		cells[m.at] = cell(Nothing)
		m.at += b.grid.strides[m.cell.direction()]
		if cells[m.at] != cell(Nothing) {
			b.strike(m)
			continue
		}
		cells[m.at] = m.cell
		kept = kept[:len(kept)+1]
		kept[len(kept)-1] = m
	}
	b.missiles = b.missiles[:len(kept)]
}

// dropMissile destroys the missile at a place, out of its turn.
func (b *Battle) dropMissile(at place) {
	b.grid.cells[at] = cell(Nothing)
	b.indexedMissiles = 0
}

// strike is what a missile does on entering a place that is not empty.
func (b *Battle) strike(m missile) {
	struck, owner := b.grid.cells[m.at], &b.robots[m.cell.owner()]
	if b.listening() {
		at := b.grid.point(m.at)
		b.emit(owner, Event{Kind: EventImpact, From: at.Toward(m.cell.direction(), -1), At: at, Thing: struck.thing()})
	}
	switch struck.thing() {
	case Stone:
		b.damageStone(m.at, owner)
	case Missile:
		b.dropMissile(m.at)
	case Robot:
		b.hitByMissile(&b.robots[struck.robot()], m.cell)
	case Box:
		b.explode(m.at, owner, boxBlastRadius, b.rules.BoxBlast)
	case Reactor:
		b.explode(m.at, owner, reactorBlastRadius, b.rules.ReactorBlast)
	}
}

func (b *Battle) damageStone(at place, owner *robot) {
	if hitsLeft := b.grid.cells[at].hitsLeft() - 1; hitsLeft > 0 {
		b.grid.cells[at] = stoneCell(hitsLeft)
		return
	}
	b.grid.remove(at)
	if b.listening() {
		b.emit(owner, Event{Kind: EventCrumble, At: b.grid.point(at), Thing: Stone})
	}
}

func (b *Battle) explode(at place, owner *robot, radius, damage int) {
	thing, centre := b.grid.cells[at].thing(), b.grid.point(at)
	b.takeSupply(at)
	if b.listening() {
		b.emit(owner, Event{Kind: EventBlast, At: centre, Thing: thing, Value: radius})
	}
	if damage == 0 {
		return
	}
	const noSide = -1
	for rest := b.alive; rest != 0; rest = rest.rest() {
		r := &b.robots[rest.first()]
		if max(abs(r.point.Column-centre.Column), abs(r.point.Row-centre.Row)) <= radius {
			b.hurt(r, owner, thing, damage, noSide)
		}
	}
}
