package vm

// TEST matches a pattern by simulating its nondeterministic automaton with bit
// sets, as the shift-and algorithm does. The state is the set of positions in the
// phrase that the pattern so far can reach. A character moves each of them on by
// one, if the phrase has that character there; ? does so for any character; and *
// adds all later positions. Each character of the pattern thus costs one look-up
// and a few word operations.

import (
	"math"
	"slices"
)

// positions is a set of positions in a phrase: bit i is the one before character i.
type positions [(MaxString + 1) / 64]uint64

func (p *positions) add(i int)      { p[i/64] |= 1 << (i % 64) }
func (p *positions) has(i int) bool { return p[i/64]>>(i%64)&1 != 0 }

// advance keeps the positions that are also in allowed, and moves each on by one.
func (p *positions) advance(allowed *positions) {
	var carry uint64
	for i := range p {
		moving := p[i] & allowed[i]
		p[i] = moving<<1 | carry
		carry = moving >> 63
	}
}

// addAllAfterFirst adds every position after the lowest one in the set.
func (p *positions) addAllAfterFirst() {
	var all uint64
	for i, word := range p {
		p[i] = all | word | -word
		if word != 0 {
			all = math.MaxUint64
		}
	}
}

// phraseIndex says where each character of a phrase stands.
type phraseIndex struct {
	distinct  int
	runes     [MaxString]rune // distinct and sorted
	before    [MaxString]positions
	beforeAny positions
}

func (x *phraseIndex) build(phrase []rune) {
	distinct := x.runes[:copy(x.runes[:], phrase)]
	slices.Sort(distinct)
	distinct = slices.Compact(distinct)
	x.distinct = len(distinct)
	x.beforeAny = positions{}
	clear(x.before[:x.distinct])
	for i, r := range phrase {
		at, _ := slices.BinarySearch(distinct, r)
		x.before[at].add(i)
		x.beforeAny.add(i)
	}
}

// matches reports whether a pattern covers the whole phrase. Backtracking would be
// shorter, but takes the product of the two lengths, which would let one robot
// hold up a tournament.
func (x *phraseIndex) matches(pattern string, length int) bool {
	reached := positions{1}
	for _, r := range pattern {
		switch r {
		case '*':
			reached.addAllAfterFirst()
		case '?':
			reached.advance(&x.beforeAny)
		default:
			at, found := slices.BinarySearch(x.runes[:x.distinct], r)
			if !found {
				return false
			}
			reached.advance(&x.before[at])
		}
	}
	return reached.has(length)
}
