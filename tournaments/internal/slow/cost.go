package slow

import "time"

// A battle is costly if it is over both floors. Ordinary teams of five that are drawn
// after the usual 10,000 ticks stay under the first, and after any number under the second.
const (
	battleFloor = 5 * time.Millisecond
	turnFloor   = 50 * time.Nanosecond
)

// Cost is what some battles have taken.
type Cost struct {
	time                   time.Duration
	battles, costly, turns int64
}

// OfBattle returns the cost of one battle, in which robots took some turns.
func OfBattle(elapsed time.Duration, turns int64) Cost {
	c := Cost{time: elapsed, battles: 1, turns: turns}
	if elapsed >= max(battleFloor, time.Duration(turns)*turnFloor) {
		c.costly = 1
	}
	return c
}

// Add adds the cost of other battles.
func (c *Cost) Add(other Cost) {
	c.time += other.time
	c.battles += other.battles
	c.costly += other.costly
	c.turns += other.turns
}

// isCostly reports whether at least two of the battles are, and a tenth of them.
func (c Cost) isCostly() bool { return c.costly >= 2 && 10*c.costly >= c.battles }

func (c Cost) perBattle() float64 { return float64(c.time) / float64(c.battles) }

func (c Cost) perTurn() float64 { return float64(c.time) / float64(max(c.turns, 1)) }
