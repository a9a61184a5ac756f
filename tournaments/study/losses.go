package study

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// mostTypicalLosses is how many kinds of loss a report has examples of.
const mostTypicalLosses = 3

// lossKinds groups the losses by their turning points; see [Loss].
type lossKinds map[lossKind]lossGroup

type lossKind struct {
	cause Cause
	line  int
}

type lossGroup struct {
	count    int64
	shortest lostBattle
}

type lostBattle struct {
	number, ticks int
	decisive      death
}

func compareLengths(a, b lostBattle) int {
	return cmp.Or(cmp.Compare(a.ticks, b.ticks), cmp.Compare(a.number, b.number))
}

func (l lossKinds) add(r *record) {
	if r.outcome != loss {
		return
	}
	kind, battle := lossKind{r.decisive.cause, r.decisive.first.line}, lostBattle{r.number, r.ticks, r.decisive}
	group := l[kind]
	if group.count == 0 || compareLengths(battle, group.shortest) < 0 {
		group.shortest = battle
	}
	group.count++
	l[kind] = group
}

func (t *totals) typicalLosses() []Loss {
	groups := slices.SortedFunc(maps.Values(t.losses), func(a, b lossGroup) int {
		return cmp.Or(cmp.Compare(b.count, a.count), compareLengths(a.shortest, b.shortest))
	})
	losses := []Loss{}
	for _, group := range groups[:min(len(groups), mostTypicalLosses)] {
		fixture, decisive := t.study.Gauntlet.Fixture(group.shortest.number), group.shortest.decisive
		losses = append(losses, Loss{
			Fixture: fixture, Opponent: t.study.Gauntlet.Opponents[fixture.Opponent].Name, Map: t.maps[fixture.Map].name,
			Seed: fixture.Seed, SeedString: strconv.FormatUint(fixture.Seed, 10), Ticks: group.shortest.ticks, Alike: group.count,
			TurningPoint: decisive.first.tick, Place: t.source.lines[decisive.first.line],
			Robot: decisive.robot, DiedAt: decisive.last.tick, Cause: decisive.cause,
		})
	}
	return losses
}
