package slow

import (
	"cmp"
	"context"
	"slices"
	"time"
)

const (
	leastRatio     = 10                     // of a slow team's battle to the usual one
	totalFloor     = 100 * time.Millisecond // for its costly pairings together, so that a very short run names nobody
	costlyOneIn    = 5                      // of its pairings, at least, are costly, unlike those of a slow team's opponent
	leastOpponents = 6                      // that it has met, while the league goes on
)

// Finding is a slow team.
type Finding struct {
	Team          int
	Battle, Usual time.Duration // the mean of its battles, and what the others take on the same maps
	Share         float64       // of the time of all battles so far
}

// Review returns the teams that are now known to be slow, each only once. It asks for more
// evidence unless the league is over. It may call control, which plays one round that counts
// for nothing else, and returns the zero Cost if it cannot. While control runs, others may call
// [Meter.Add] and [Meter.IsDue].
func (m *Meter) Review(ctx context.Context, isOver bool, control func(Pairing) Cost) []Finding {
	m.reviewed = m.total
	for {
		suspects := slices.DeleteFunc(m.setSuspectsAside(), func(t *team) bool { return !m.hasEvidence(t, isOver) })
		if len(suspects) == 0 {
			return nil
		}
		// Only one suspect is taken at a time, since the samples may change meanwhile.
		next := slices.IndexFunc(suspects, func(t *team) bool { return !t.controlled })
		if next < 0 {
			return m.judge(suspects)
		}
		for _, p := range suspects[next].controls() {
			m.Add(p, control(p))
		}
		if ctx.Err() != nil {
			return nil
		}
		suspects[next].controlled = true
	}
}

// hasEvidence reports whether a suspect is over the floors. While the league goes on, the
// pairings that it has yet to play count as cheap.
func (m *Meter) hasEvidence(t *team, isOver bool) bool {
	pairings, opponents := len(t.sample), len(m.teams)-1
	if !isOver {
		if !hasOpponents(t.sample, min(opponents, leastOpponents)) {
			return false
		}
		pairings = min(opponents*len(m.maps), sampleSize)
	}
	costly := t.pairings(sampled.isCostly)
	withSuspects := len(t.sample) - len(t.pairings(all))
	return hasOpponents(costly, 2) && costlyOneIn*len(costly) >= pairings-withSuspects &&
		sum(costly, func(s sampled) float64 { return float64(s.time) }) >= float64(totalFloor)
}

func all(sampled) bool { return true }

// controls pairs each of a suspect's opponents with the next most costly one, so that those
// that could be the slow ones meet. It leaves out the pairings that have been timed.
func (t *team) controls() (controls []Pairing) {
	pairings := t.pairings(all)
	slices.SortFunc(pairings, func(a, b sampled) int { return cmp.Compare(b.perBattle(), a.perBattle()) })
	for i, s := range pairings {
		following := slices.Concat(pairings[i+1:], pairings[:i])
		a := s.opponent
		b := following[slices.IndexFunc(following, func(other sampled) bool { return other.opponent != a })].opponent
		control := Pairing{min(a.index, b.index), max(a.index, b.index), s.onMap}
		if _, timed := a.search(a.priorityOf(b, s.onMap)); !timed && !slices.Contains(controls, control) {
			controls = append(controls, control)
		}
	}
	return controls
}

// judge compares the suspects with the other teams. Only the costly pairings count against
// a team, so that a stall in another cannot. Its turns must cost more than usual too, or
// its battles are merely long.
func (m *Meter) judge(suspects []*team) (findings []Finding) {
	usual := m.usualByMap()
	usualBattle := func(s sampled) float64 { return usual[s.onMap].perBattle }
	for _, t := range suspects {
		pairings := t.pairings(func(s sampled) bool { return usualBattle(s) > 0 })
		costly := t.pairings(func(s sampled) bool {
			return usualBattle(s) > 0 && s.isCostly() && s.perTurn() > usual[s.onMap].perTurn
		})
		expected := sum(pairings, usualBattle)
		if !hasOpponents(costly, 2) || sum(costly, sampled.perBattle) < leastRatio*expected {
			continue
		}
		t.found = true
		count := float64(len(pairings))
		findings = append(findings, Finding{
			Team: t.index, Battle: time.Duration(sum(pairings, sampled.perBattle) / count), Usual: time.Duration(expected / count),
			Share: float64(t.total) / float64(m.total),
		})
	}
	return findings
}

// rates are in nanoseconds, and zero where nothing has been timed.
type rates struct{ perBattle, perTurn float64 }

// usualByMap returns the typical rates of the teams that are not suspects.
func (m *Meter) usualByMap() (usual []rates) {
	byMap := make([][]sampled, len(m.maps))
	for _, t := range m.teams {
		if t.suspect {
			continue
		}
		for _, s := range t.pairings(all) {
			byMap[s.onMap] = append(byMap[s.onMap], s)
		}
	}
	for _, pairings := range byMap {
		usual = append(usual, rates{typical(pairings, sampled.perBattle), typical(pairings, sampled.perTurn)})
	}
	return usual
}

// typical returns the median, or the mean if the clock is so coarse that the median is zero.
func typical(pairings []sampled, value func(sampled) float64) float64 {
	if len(pairings) == 0 {
		return 0
	}
	slices.SortFunc(pairings, func(a, b sampled) int { return cmp.Compare(value(a), value(b)) })
	return cmp.Or(value(pairings[(len(pairings)-1)/2]), sum(pairings, value)/float64(len(pairings)))
}
