package report

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// idHashSize is in bytes. It is so short that an entrant can find two names with one hash.
const idHashSize = 5

// teamID returns a file name that is safe on every system, and stays the same from
// one report to the next, so that links to a team last.
func teamID(team string) string {
	sum := sha256.Sum256([]byte(team))
	words := fmt.Sprintf("team-%.24s-%x", strings.ToLower(team), sum[:idHashSize])
	return notPlain.ReplaceAllString(words, "-")
}

// teamIDs gives different teams different IDs. It holds the short IDs that several names have.
type teamIDs map[string]bool

// newTeamIDs takes every table of a site.
func newTeamIDs(tables ...Table) teamIDs {
	shared, owners := teamIDs{}, map[string]string{}
	for _, table := range tables {
		for _, e := range table.entries {
			id := teamID(e.team)
			if owner, taken := owners[id]; taken && owner != e.team {
				shared[id] = true
			}
			owners[id] = e.team
		}
	}
	return shared
}

// of is [teamID], with the whole hash if the short one is not the team's alone.
func (shared teamIDs) of(team string) string {
	id := teamID(team)
	if !shared[id] {
		return id
	}
	sum := sha256.Sum256([]byte(team))
	return fmt.Sprintf("%s%x", id, sum[idHashSize:])
}

// A short name keeps this many characters of a long name's start and end.
const shortHead, shortTail = 7, 9

// shortNames abbreviates names for places with little room, and keeps different
// names different. A name loses its middle, except for the part in which it differs
// from the others that have the same two ends.
func shortNames(names []string) []string {
	short := slices.Clone(names)
	type ends struct{ head, tail string }
	alike := map[ends][]int{} // indexes into names
	for i, name := range names {
		if runes := []rune(name); len(runes) > shortHead+1+shortTail {
			key := ends{string(runes[:shortHead]), string(runes[len(runes)-shortTail:])}
			alike[key] = append(alike[key], i)
		}
	}
	for key, group := range alike {
		var middles [][]rune
		for _, i := range group {
			middles = append(middles, []rune(names[i][len(key.head):len(names[i])-len(key.tail)]))
		}
		for j, middle := range differingParts(middles) {
			short[group[j]] = key.head + middle + key.tail
		}
	}
	return short
}

// differingParts puts an ellipsis for the start that all the texts share, and one
// for the end. Of a single text, only an ellipsis is left.
func differingParts(texts [][]rune) (parts []string) {
	if len(texts) == 1 {
		return []string{"…"}
	}
	shortest := len(slices.MinFunc(texts, func(a, b []rune) int { return len(a) - len(b) }))
	shared := func(limit int, at func(text []rune, i int) rune) (n int) {
		for n < limit && !slices.ContainsFunc(texts, func(text []rune) bool { return at(text, n) != at(texts[0], n) }) {
			n++
		}
		return n
	}
	start := shared(shortest, func(text []rune, i int) rune { return text[i] })
	end := shared(shortest-start, func(text []rune, i int) rune { return text[len(text)-1-i] })
	for _, text := range texts {
		parts = append(parts, strings.Repeat("…", min(start, 1))+string(text[start:len(text)-end])+strings.Repeat("…", min(end, 1)))
	}
	return parts
}
