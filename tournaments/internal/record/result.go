// Package record is what a league keeps of its battles, and the packed form in
// which a database holds it.
//
// A battle can be played again from its conditions, robots and seed, so only its
// [Result] is kept. The two results of a pair of teams on one seed are a [Round].
// A [Block] is the rounds of a pair on up to 64 consecutive seeds, with a bit set
// that says which are present. One block is one row of the database, which makes
// rows far fewer than battles. Runs and shards that each played part of a block
// are combined by [Block.Join].
package record

import (
	"fmt"

	"github.com/rw1g/rw1/arena"
)

// MaxRobots is the number of robots in a battle of two full teams.
const MaxRobots = 10

// Fate is how a battle ended for one robot. The numbers are stored, and never change.
type Fate uint8

// The fates.
const (
	Survived Fate = iota
	EnemyMissile
	FriendlyMissile
	BoxBlast
	ReactorBlast
	Radar
	Radio

	FateCount = iota // how many there are
)

// Result is how one battle ended.
type Result struct {
	Turns  uint32
	Ticks  uint16
	Winner uint8           // 1 for the team listed first, 2 for the other, 0 in a draw
	Fates  [MaxRobots]Fate // in the order of the robots' numbers
}

// String describes the result for an error message.
func (r Result) String() string {
	outcome := [...]string{"a draw", "a win for the first team", "a win for the second team"}[r.Winner]
	return fmt.Sprintf("%s at tick %d (%d turns, fates %v)", outcome, r.Ticks, r.Turns, r.Fates)
}

// ResultOf returns the result of a finished battle of two teams.
func ResultOf(battle *arena.Battle) Result {
	result := Result{Turns: uint32(battle.Turns()), Ticks: uint16(battle.Tick()), Winner: uint8(battle.Winner())}
	for i := range battle.Robots() {
		result.Fates[i] = fateOf(battle, i+1)
	}
	return result
}

func fateOf(battle *arena.Battle, number int) Fate {
	switch robot := battle.Robot(number); robot.Cause {
	case arena.CauseMissile:
		if battle.Robot(robot.KilledBy).Side == robot.Side {
			return FriendlyMissile
		}
		return EnemyMissile
	case arena.CauseBoxBlast:
		return BoxBlast
	case arena.CauseReactorBlast:
		return ReactorBlast
	case arena.CauseRadar:
		return Radar
	case arena.CauseRadio:
		return Radio
	}
	return Survived
}

// Round is the two battles of teams A and B on one seed. A is listed first in
// the first of them, and B in the second.
type Round [2]Result

// HalfPoints returns A's score in half points: 2 for a win and 1 for a draw.
func (r *Round) HalfPoints() int {
	return [...]int{1, 2, 0}[r[0].Winner] + [...]int{1, 0, 2}[r[1].Winner]
}

// Draws returns how many of the two battles were drawn.
func (r *Round) Draws() int {
	draws := 0
	for i := range r {
		if r[i].Winner == 0 {
			draws++
		}
	}
	return draws
}
