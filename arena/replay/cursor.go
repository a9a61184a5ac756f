package replay

import "github.com/rw1g/rw1/arena"

// Checkpoints are this close together, unless that would take more memory than
// the budget.
const (
	leastInterval    = 64
	checkpointBudget = 64 << 20
)

// Cursor stands at one tick of a replay, and can move to any other. It keeps
// copies of the battle at even intervals, and seeks by playing forward from the
// nearest one, since a battle cannot be played backward. It is not safe for
// concurrent use.
type Cursor struct {
	battle      *arena.Battle
	checkpoints []*arena.Battle // never played, so that forks can share them
	interval    int
	ticks       int
}

// NewCursor verifies a replay, and returns a cursor before its first tick.
func NewCursor(r *Replay) (*Cursor, error) {
	c := &Cursor{ticks: r.ticks, interval: max(leastInterval, r.ticks/max(checkpointBudget/battleSize(&r.setup), 1))}
	err := r.verify(func(battle *arena.Battle) {
		if battle.Tick()%c.interval == 0 {
			c.checkpoints = append(c.checkpoints, battle.Clone())
		}
	})
	if err != nil {
		return nil, err
	}
	c.battle = c.checkpoints[0].Clone()
	return c, nil
}

// battleSize is an upper estimate of the bytes in one copy of a battle.
func battleSize(setup *arena.Setup) int {
	const perCell, perRobot, perValue = 16, 8 << 10, 2
	width, height := setup.Size()
	size := width * height * perCell
	for _, entrant := range setup.Robots {
		bytecode := entrant.Program.Bytecode()
		constants := min(2*len(bytecode.Code), 1<<16)
		for _, template := range bytecode.Templates {
			constants = min(constants+len(template.Values), 1<<16)
		}
		size += perRobot + perValue*(len(bytecode.Variables)+constants)
		for _, array := range bytecode.Arrays {
			size += perValue * array.Size()
		}
	}
	return size
}

// Fork returns a second cursor at the same tick, which moves on its own.
func (c *Cursor) Fork() *Cursor {
	fork := *c
	fork.battle = c.battle.Clone()
	return &fork
}

// Battle returns the battle at the cursor, for reading only. It is valid until
// the next [Cursor.Seek].
func (c *Cursor) Battle() *arena.Battle { return c.battle }

// Seek moves to the end of a tick, or to the nearest one that the battle has.
// Tick 0 is the start.
func (c *Cursor) Seek(tick int) {
	tick = min(max(tick, 0), c.ticks)
	if checkpoint := c.checkpoints[tick/c.interval]; tick < c.battle.Tick() || checkpoint.Tick() > c.battle.Tick() {
		c.battle = checkpoint.Clone()
	}
	for c.battle.Tick() < tick {
		c.battle.Step()
	}
}

// Step plays the next tick, if there is one, and gives its events to listener.
func (c *Cursor) Step(listener func(arena.Event)) {
	c.battle.Listen(listener)
	c.battle.Step()
	c.battle.Listen(nil)
}
