// Package record is what a league keeps of its battles, and the packed form in
// which a database holds it.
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

	Fates = iota // how many there are
)

// Battle is the result of one battle.
type Battle struct {
	Turns  uint32
	Ticks  uint16
	Winner uint8           // 1 for the team listed first, 2 for the other, 0 in a draw
	Fates  [MaxRobots]Fate // in the order of the robots' numbers
}

// String describes the result for an error message.
func (b Battle) String() string {
	outcome := [...]string{"a draw", "a win for the first team", "a win for the second team"}[b.Winner]
	return fmt.Sprintf("%s at tick %d (%d turns, fates %v)", outcome, b.Ticks, b.Turns, b.Fates)
}

// Of returns the record of a finished battle of two teams.
func Of(battle *arena.Battle) Battle {
	record := Battle{Turns: uint32(battle.Turns()), Ticks: uint16(battle.Tick()), Winner: uint8(battle.Winner())}
	for i := range battle.Robots() {
		record.Fates[i] = fateOf(battle, i+1)
	}
	return record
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
type Round [2]Battle

// Halves returns A's score in half points: 2 for a win and 1 for a draw.
func (r *Round) Halves() int {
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
