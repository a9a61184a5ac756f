package arena

import (
	"math/bits"
	"slices"

	"github.com/rw1g/rw1/vm"
)

// Battle is a battle in progress. It is not safe for concurrent use, but any
// number of battles can share programs and a field.
type Battle struct {
	rules    Rules
	seed     uint64
	tick     int
	lastTick int // the rules' limit, or the tick that left at most one side

	turnsBegun int // robots at lower indexes have begun their turn of this tick

	grid            grid
	robots          []robot
	alive           robotSet
	robotIndex      robotIndex
	missiles        []missile // oldest first
	indexedMissiles int       // how many missiles are in their bitmap or its list; 0 once any moves or goes
	returning       []supply  // earliest due first
	phrase          vm.Phrase

	firstLiving *robot // nil except on the fast path

	listener  func(Event)
	generator generator
}

// New returns the battle that a setup describes, before its first tick.
func New(setup Setup) (*Battle, error) {
	b := new(Battle)
	if err := b.Reset(setup); err != nil {
		return nil, err
	}
	return b, nil
}

// Reset starts another battle in the memory of this one, which may be the zero
// Battle. The listener stays. After an error the battle is as it was.
func (b *Battle) Reset(setup Setup) error {
	field, err := setup.fieldFrom(&b.generator)
	if err != nil {
		return err
	}

	b.rules, b.seed = setup.Rules, setup.Seed
	b.tick, b.lastTick = 0, setup.Rules.Ticks
	b.turnsBegun = 0
	b.indexedMissiles = 0
	b.rules.Groups = setup.groups()
	b.phrase.Clear()
	b.grid.reset(field, b.rules.StoneHits)
	b.placeRobots(&setup, field)
	b.robotIndex.reset(b.robots, field.Width, field.Height)
	b.reserveLists(field)
	b.endIfDecided()
	return nil
}

// reserveLists makes room for the longest lists that the battle can need, so
// that no tick allocates.
func (b *Battle) reserveLists(field *Field) {
	// A robot fires once a tick, and a missile crosses the field at most once.
	b.missiles = slices.Grow(b.missiles[:0], len(b.robots)*(max(field.Width, field.Height)+1))
	b.returning = slices.Grow(b.returning[:0], b.grid.bitmaps[Box].count+b.grid.bitmaps[Reactor].count)
}

// Step plays one tick, unless the battle is over.
func (b *Battle) Step() {
	if b.Over() {
		return
	}
	b.tick++
	b.turnsBegun = 0
	b.returnSupplies()
	b.moveMissiles()
	b.takeTurns()
}

// Run plays the battle to its end. It comes out exactly as with Step, and unless
// there is a listener it is several times faster.
func (b *Battle) Run() {
	if !b.listening() {
		b.runInLanes()
	}
	for !b.Over() {
		b.Step()
	}
}

func (b *Battle) takeTurns() {
	for i := range b.robots {
		if b.alive.has(i) {
			b.beginTurn(&b.robots[i])
			b.takeTurn(&b.robots[i])
		}
	}
}

// beginTurn must come before a robot does anything that can hurt or destroy.
func (b *Battle) beginTurn(r *robot) { b.turnsBegun = r.index + 1 }

// endIfDecided makes the tick in progress the last, if at most one side is left.
func (b *Battle) endIfDecided() {
	if !b.contested() {
		b.lastTick = max(b.tick, 1)
	}
}

// contested reports whether more than one side has a living robot.
func (b *Battle) contested() bool {
	return b.alive != 0 && b.alive&^b.robots[b.alive.first()].allies != 0
}

// Clone returns an independent copy of the battle, with no listener.
func (b *Battle) Clone() *Battle {
	c := *b
	c.listener, c.generator = nil, generator{}
	c.grid = b.grid.clone()
	c.robotIndex.before = [2][]robotSet{slices.Clone(b.robotIndex.before[0]), slices.Clone(b.robotIndex.before[1])}
	c.missiles = cloneWithCapacity(b.missiles)
	c.returning = cloneWithCapacity(b.returning)
	c.robots = make([]robot, len(b.robots))
	for i := range c.robots {
		c.robots[i].copyFrom(&b.robots[i])
	}
	return &c
}

// cloneWithCapacity copies a slice and keeps its capacity.
func cloneWithCapacity[Element any](s []Element) []Element {
	return append(make([]Element, 0, cap(s)), s...)
}

// robotSet has bit i set for the robot at index i.
type robotSet uint64

func only(index int) robotSet         { return 1 << (index & (MaxRobots - 1)) }
func (s robotSet) has(index int) bool { return s&only(index) != 0 }
func (s robotSet) first() int         { return bits.TrailingZeros64(uint64(s)) }
func (s robotSet) rest() robotSet     { return s & (s - 1) }
