package slow

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// sampleSize is the most pairings that a team keeps.
const sampleSize = 32

// Pairing is two teams on one map, by their indexes in [Meter.SetLeague].
type Pairing struct{ A, B, Map int }

// Meter adds up what the battles of a league cost. The zero Meter has no teams. It is not
// safe for concurrent use.
type Meter struct {
	teams  []*team
	maps   []string
	lastID uint32

	total, reviewed time.Duration // of all battles: now, and at the last review
}

type team struct {
	key    string
	id     uint32 // unlike the index, it never changes
	index  int    // -1 once the team has left
	total  time.Duration
	sample []sampled // those of lowest priority, in that order

	suspect    bool // in the latest review
	controlled bool // its control rounds are played
	found      bool // to be slow
}

// sampled is a pairing as one of its teams keeps it.
type sampled struct {
	Cost
	opponent *team
	onMap    int
	priority uint64
}

// SetLeague begins a league, given a key for each team and each map. What is known of a
// team is kept if the league before had that team and the same maps.
func (m *Meter) SetLeague(teams, maps []string) {
	if !slices.Equal(maps, m.maps) {
		*m = Meter{maps: maps}
	}
	earlier := map[string]*team{}
	for _, t := range m.teams {
		t.index = -1
		earlier[t.key] = t
	}
	m.teams = make([]*team, len(teams))
	for i, key := range teams {
		if earlier[key] == nil {
			m.lastID++
			earlier[key] = &team{key: key, id: m.lastID}
		}
		m.teams[i] = earlier[key]
		m.teams[i].index = i
	}
	for _, t := range m.teams {
		t.sample = slices.DeleteFunc(t.sample, func(s sampled) bool { return s.opponent.index < 0 })
	}
}

// Add counts some battles of a pairing.
func (m *Meter) Add(p Pairing, cost Cost) {
	if cost.battles == 0 {
		return
	}
	m.total += cost.time
	m.teams[p.A].add(m.teams[p.B], p.Map, cost)
	m.teams[p.B].add(m.teams[p.A], p.Map, cost)
}

// IsDue reports whether enough has been played since the last review to pay for another.
func (m *Meter) IsDue() bool {
	const pausePerTeam = 10 * time.Millisecond
	return m.total-m.reviewed >= time.Duration(len(m.teams))*pausePerTeam
}

func (t *team) add(opponent *team, onMap int, cost Cost) {
	t.total += cost.time
	priority := t.priorityOf(opponent, onMap)
	at, found := t.search(priority)
	switch {
	case found:
		t.sample[at].Add(cost)
	case at < sampleSize:
		kept := t.sample[:min(len(t.sample), sampleSize-1)]
		t.sample = slices.Insert(kept, at, sampled{cost, opponent, onMap, priority})
	}
}

// priorityOf hashes a pairing, so that the sample does not depend on the order of play.
func (t *team) priorityOf(opponent *team, onMap int) uint64 {
	return rand.NewPCG(uint64(onMap), uint64(t.id)<<32|uint64(opponent.id)).Uint64()
}

func (t *team) search(priority uint64) (at int, found bool) {
	return slices.BinarySearchFunc(t.sample, priority, func(s sampled, priority uint64) int { return cmp.Compare(s.priority, priority) })
}
