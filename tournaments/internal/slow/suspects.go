package slow

import (
	"cmp"
	"slices"
)

// setSuspectsAside marks the suspects, and returns those that are not yet found to be slow.
func (m *Meter) setSuspectsAside() (suspects []*team) {
	for _, t := range m.teams {
		t.suspect = t.found
	}
	var candidates []*candidate
	affected := make([][]*candidate, len(m.teams)) // by the index of an opponent in a costly pairing
	for _, t := range m.teams {
		c := &candidate{team: t}
		c.recount()
		candidates = append(candidates, c)
		for _, s := range t.pairings(sampled.isCostly) {
			affected[s.opponent.index] = append(affected[s.opponent.index], c)
		}
	}
	for {
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.suspect || !c.hasSeveral })
		if len(candidates) == 0 {
			return suspects
		}
		worst := slices.MaxFunc(candidates, compareCandidates).team
		worst.suspect = true
		suspects = append(suspects, worst)
		for _, c := range affected[worst.index] {
			c.recount()
		}
	}
}

// candidate is a team with its costly pairings against those that are not suspects.
type candidate struct {
	*team
	costly     int
	weight     float64 // a battle of each, added up
	hasSeveral bool    // opponents in them
}

func (c *candidate) recount() {
	var buffer [sampleSize]sampled
	costly := c.appendPairings(buffer[:0], sampled.isCostly)
	c.costly, c.weight, c.hasSeveral = len(costly), sum(costly, sampled.perBattle), hasOpponents(costly, 2)
}

// compareCandidates breaks a tie by time. Two slow teams cost more against each other
// than against a third, and so come before it even if it is their only long opponent.
func compareCandidates(a, b *candidate) int {
	return cmp.Or(cmp.Compare(a.costly, b.costly), cmp.Compare(a.weight, b.weight))
}

// pairings returns those that are wanted of the team's pairings with teams that are not suspects.
func (t *team) pairings(wanted func(sampled) bool) []sampled { return t.appendPairings(nil, wanted) }

func (t *team) appendPairings(pairings []sampled, wanted func(sampled) bool) []sampled {
	for _, s := range t.sample {
		if !s.opponent.suspect && wanted(s) {
			pairings = append(pairings, s)
		}
	}
	return pairings
}

// hasOpponents reports whether some pairings are with at least a number of different teams.
func hasOpponents(pairings []sampled, least int) bool {
	seen := make([]*team, 0, sampleSize)
	for i := 0; i < len(pairings) && len(seen) < least; i++ {
		if !slices.Contains(seen, pairings[i].opponent) {
			seen = append(seen, pairings[i].opponent)
		}
	}
	return len(seen) >= least
}

func sum(pairings []sampled, value func(sampled) float64) (total float64) {
	for _, s := range pairings {
		total += value(s)
	}
	return total
}
