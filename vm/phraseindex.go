package vm

import (
	"math"
	"math/bits"
	"unicode"
)

// phraseIndex says where each character of a phrase stands, for a search by the
// shift-and algorithm. It has a table for each third of a character's bits, and a
// character stands where all three agree. Unlike a sorted list or a hash table, that
// costs the same whichever characters a robot chooses.
type phraseIndex struct {
	low, middle [1 << partBits]positions
	high        [unicode.MaxRune>>(2*partBits) + 1]positions
	any         positions
}

const (
	partBits = 7
	partMask = 1<<partBits - 1
)

// positions is a set of positions in a phrase: bit i is the one before character i.
type positions [(MaxString + 1) / 64]uint64

func (x *phraseIndex) parts(r rune) (low, middle, high *positions) {
	return &x.low[r&partMask], &x.middle[r>>partBits&partMask], &x.high[r>>(2*partBits)]
}

func (x *phraseIndex) build(phrase []rune) {
	*x = phraseIndex{}
	for word := range x.any {
		for i, r := range phrase[min(64*word, len(phrase)):min(64*word+64, len(phrase))] {
			low, middle, high := x.parts(r)
			bit := uint64(1) << (i & 63)
			low[word] |= bit
			middle[word] |= bit
			high[word] |= bit
			x.any[word] |= bit
		}
	}
}

// endOfPieces returns where the leftmost match of some pieces ends, if it begins at from
// or later. A star follows each piece. With no match it returns a position after the end
// of any phrase.
//
// It keeps the set of positions that the pattern so far can reach. A character moves each
// of them on by one, if the phrase has that character there, and a star adds all later
// ones. The words of the set are apart, since the compiler would not keep an array in registers.
func (x *phraseIndex) endOfPieces(pattern []rune, from int) int {
	after := func(word int) uint64 { return math.MaxUint64 << max(from-64*word, 0) }
	w0, w1, w2, w3 := after(0), after(1), after(2), after(3)
	for _, r := range pattern {
		if r == anyRunes {
			// Negating a number flips every bit above its lowest one.
			n0, carry := bits.Sub64(0, w0, 0)
			n1, carry := bits.Sub64(0, w1, carry)
			n2, carry := bits.Sub64(0, w2, carry)
			n3, _ := bits.Sub64(0, w3, carry)
			w0, w1, w2, w3 = w0|n0, w1|n1, w2|n2, w3|n3
			continue
		}
		low, middle, high := &x.any, &x.any, &x.any
		if r != anyRune {
			low, middle, high = x.parts(r)
		}
		w0 &= low[0] & middle[0] & high[0]
		w1 &= low[1] & middle[1] & high[1]
		w2 &= low[2] & middle[2] & high[2]
		w3 &= low[3] & middle[3] & high[3]
		var carry uint64
		w0, carry = bits.Add64(w0, w0, 0)
		w1, carry = bits.Add64(w1, w1, carry)
		w2, carry = bits.Add64(w2, w2, carry)
		w3, _ = bits.Add64(w3, w3, carry)
	}
	for word, reached := range (positions{w0, w1, w2, w3}) {
		if reached != 0 {
			return 64*word + bits.TrailingZeros64(reached)
		}
	}
	return MaxString + 1
}
