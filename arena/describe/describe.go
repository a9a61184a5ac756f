// Package describe puts the events of a battle into words, for the log, the
// result table and the viewer alike.
//
// Each function returns one or more wordings of the same fact, from the fullest to
// the briefest. A caller with little room takes the first that fits, rather than
// cutting off the end, which is where the robot to blame is named. The words are
// for people, and a later release may change them. They can hold a robot's own
// text, which the caller must make safe for wherever it goes.
package describe

import (
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
)

// Event says what the event's robot did or suffered, in words that follow its
// name, such as "receives 7 from B6". It returns nil for a routine event such as
// a step. It reads the battle as the event left it, so call it from the listener.
//
// The function name says what to call a robot, and place what to call a command in
// the program of the event's robot. Only an [arena.EventFault] needs place.
func Event(battle *arena.Battle, event arena.Event, name func(robot int) string, place func(address int) string) []string {
	switch event.Kind {
	case arena.EventSay:
		return []string{`says "` + battle.Phrase() + `"`}
	case arena.EventPrint:
		return []string{fmt.Sprint("prints ", event.Value)}
	case arena.EventDump:
		return []string{"dumps its variables"}
	case arena.EventSend:
		return []string{fmt.Sprintf("sends %d to %s", event.Value, addressee(battle, event.Other, name))}
	case arena.EventReceive:
		return []string{fmt.Sprintf("receives %d from %s", event.Value, name(event.Other))}
	case arena.EventInterrupt:
		return []string{"enters ON HIT"}
	case arena.EventPickUp:
		if event.Value == 1 {
			return []string{"takes 1 missile"}
		}
		return []string{fmt.Sprintf("takes %d missiles", event.Value)}
	case arena.EventBlast:
		return []string{fmt.Sprint("blows up a ", event.Thing)}
	case arena.EventFault:
		fault := fmt.Sprintf("%s: %v", place(event.Address), event.Fault)
		return []string{"has a fault at " + fault, fault}
	case arena.EventHit:
		victim := battle.Robot(event.Robot)
		h := harmOf(battle, victim, weapon(event.Thing), event.Other, name)
		withEnergy := fmt.Sprintf("is hit: %s; energy %d", h.causes[0], victim.Energy)
		return slices.Concat([]string{withEnergy}, h.after("is hit: "), []string{"is hit by " + h.culprit})
	case arena.EventDeath:
		h := fatalHarm(battle, battle.Robot(event.Robot), name)
		return append(h.after("dies: "), "killed by "+h.culprit)
	}
	return nil
}

// Fate says that a robot is alive, or else when it died and of what. The function
// name says what to call a robot.
func Fate(battle *arena.Battle, robot int, name func(robot int) string) []string {
	victim := battle.Robot(robot)
	if victim.Alive {
		return []string{"alive"}
	}
	h := fatalHarm(battle, victim, name)
	fullest := fmt.Sprintf("died at tick %d: %s", victim.DiedAt, h.causes[0])
	return slices.Concat([]string{fullest}, h.after(fmt.Sprintf("died at %d: ", victim.DiedAt)), []string{"killed by " + h.culprit, "dead"})
}

func addressee(battle *arena.Battle, number int, name func(int) string) string {
	switch {
	case number == 0:
		return "everyone"
	case number < 0 || number > battle.Robots():
		return fmt.Sprintf("#%d, which is no robot", number)
	}
	return name(number)
}
