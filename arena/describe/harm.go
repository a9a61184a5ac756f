package describe

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
)

// harm is what took a robot's energy.
type harm struct {
	causes  []string // such as "box blast from its friend A2", the fullest first
	culprit string   // such as "A2"
}

// after returns each of the causes after some opening words.
func (h harm) after(opening string) []string {
	wordings := make([]string, len(h.causes))
	for i, cause := range h.causes {
		wordings[i] = opening + cause
	}
	return wordings
}

// weapon names what hit a robot, in the words that [arena.Cause] has for it.
func weapon(thing arena.Thing) string {
	if thing == arena.Missile {
		return thing.String()
	}
	return thing.String() + " blast"
}

func harmOf(battle *arena.Battle, victim arena.Status, weapon string, culprit int, name func(int) string) harm {
	lastWord := weapon[strings.LastIndex(weapon, " ")+1:]
	if culprit == victim.Number {
		return harm{slices.Compact([]string{"its own " + weapon, "its own " + lastWord}), "itself"}
	}
	who := name(culprit)
	causes := slices.Compact([]string{weapon + " from " + who, lastWord + " from " + who})
	if battle.Robot(culprit).Side == victim.Side {
		causes = slices.Insert(causes, 0, weapon+" from its friend "+who)
	}
	return harm{causes, who}
}

func fatalHarm(battle *arena.Battle, victim arena.Status, name func(int) string) harm {
	spentOn := func(command string) harm {
		return harm{[]string{"spent its last energy on " + command, "its own " + command}, "itself"}
	}
	switch victim.Cause {
	case arena.CauseRadar:
		return spentOn("RADAR")
	case arena.CauseRadio:
		return spentOn("SEND")
	}
	return harmOf(battle, victim, string(victim.Cause), victim.KilledBy, name)
}
