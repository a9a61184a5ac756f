package vm

import (
	"math"
	"slices"
)

// places is a set of places in a phrase: bit i is the one before character i.
type places [(MaxString + 1) / 64]uint64

func (p *places) add(i int)      { p[i/64] |= 1 << (i % 64) }
func (p *places) has(i int) bool { return p[i/64]>>(i%64)&1 != 0 }

// advance keeps the places that are also in allowed, and moves each on by one.
func (p *places) advance(allowed *places) {
	var carry uint64
	for i := range p {
		moving := p[i] & allowed[i]
		p[i] = moving<<1 | carry
		carry = moving >> 63
	}
}

// spread adds every place after the first.
func (p *places) spread() {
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
	letters   int
	letter    [MaxString]rune // distinct and sorted
	before    [MaxString]places
	beforeAny places
}

func (x *phraseIndex) build(phrase []rune) {
	letters := x.letter[:copy(x.letter[:], phrase)]
	slices.Sort(letters)
	letters = slices.Compact(letters)
	x.letters = len(letters)
	x.beforeAny = places{}
	clear(x.before[:x.letters])
	for i, r := range phrase {
		letter, _ := slices.BinarySearch(letters, r)
		x.before[letter].add(i)
		x.beforeAny.add(i)
	}
}

// matches reads a pattern once, keeping all the places that it can have reached
// in the phrase. Backtracking would be shorter, but takes the product of the two
// lengths, which would let one robot hold up a tournament.
func (x *phraseIndex) matches(pattern string, length int) bool {
	reached := places{1}
	for _, r := range pattern {
		switch r {
		case '*':
			reached.spread()
		case '?':
			reached.advance(&x.beforeAny)
		default:
			letter, found := slices.BinarySearch(x.letter[:x.letters], r)
			if !found {
				return false
			}
			reached.advance(&x.before[letter])
		}
	}
	return reached.has(length)
}
