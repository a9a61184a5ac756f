package tournaments

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// differences puts in words all that gives two leagues different battles.
func (l League) differences(other League) (found []string) {
	compare := func(what, ours, theirs string) {
		if ours != theirs {
			found = append(found, fmt.Sprintf("%s (%s and %s)", what, ours, theirs))
		}
	}
	ours, theirs := l.Conditions, other.Conditions
	compare("the seed", fmt.Sprint(ours.Seed), fmt.Sprint(theirs.Seed))
	compare("the rounds", fmt.Sprint(l.Rounds), fmt.Sprint(other.Rounds))
	compare("the ticks", fmt.Sprint(ours.Rules.Ticks), fmt.Sprint(theirs.Rules.Ticks))
	compare("-dm", onOrOff(ours.Rules.Deathmatch), onOrOff(theirs.Rules.Deathmatch))
	theirParameters := theirs.Rules.Parameters()
	for i, parameter := range ours.Rules.Parameters() {
		compare("the rule "+parameter.Name, fmt.Sprint(parameter.Value), fmt.Sprint(theirParameters[i].Value))
	}
	if !slices.Equal(l.fieldKeys(), other.fieldKeys()) {
		found = append(found, fmt.Sprintf("the field (%s and %s)", l.describeFields(), other.describeFields()))
	}
	return append(found, l.teamDifferences(other)...)
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// fieldKeys returns a text for each field that is the same whatever the rules.
func (l League) fieldKeys() (keys []string) {
	for _, setup := range l.Setups() {
		setup.Rules = arena.Rules{}
		keys = append(keys, conditions.Encode(setup))
	}
	slices.Sort(keys)
	return keys
}

func (l League) describeFields() string {
	var names []string
	for _, m := range l.Maps {
		names = append(names, m.Name)
	}
	width, height := l.Setups()[0].Size()
	switch {
	case len(names) > 0:
		return "the maps " + strings.Join(names, ",")
	case l.Conditions.Field != nil:
		return fmt.Sprintf("a map of %dx%d", width, height)
	case l.Conditions.Terrain == arena.Maze:
		return fmt.Sprintf("a maze of %dx%d", width, height)
	}
	return fmt.Sprintf("a generated field of %dx%d", width, height)
}

func (l League) teamDifferences(other League) (found []string) {
	unmatched := map[string][sha256.Size]byte{}
	for _, team := range other.Teams {
		unmatched[team.Name] = team.fingerprint()
	}
	var changed, inOne []string
	for _, team := range l.Teams {
		if theirs, inBoth := unmatched[team.Name]; !inBoth {
			inOne = append(inOne, team.Name)
		} else if theirs != team.fingerprint() {
			changed = append(changed, team.Name)
		}
		delete(unmatched, team.Name)
	}
	for name := range unmatched {
		inOne = append(inOne, name)
	}
	if len(inOne) > 0 {
		found = append(found, fmt.Sprintf("the teams (only one has %s)", someOf(inOne)))
	}
	if len(changed) > 0 {
		found = append(found, "the code of "+someOf(changed))
	}
	return found
}

// someOf lists names in order, and only counts those past the first few.
func someOf(names []string) string {
	const mostShown = 10
	names = slices.Sorted(slices.Values(names))
	if len(names) <= mostShown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:mostShown], ", "), len(names)-mostShown)
}
