package vm

// The stars of a pattern divide it into pieces. The first piece must begin the phrase
// and the last must end it. Each piece between them is taken at its leftmost place
// after the one before, which leaves the most room for the rest, so none is retried.
//
// A piece is looked for by comparing it at each place in turn. That is quickest for
// ordinary text, but takes the product of the two lengths if both repeat themselves,
// which would let one robot hold up a tournament. A search that has wasted too many
// comparisons therefore goes on in a phraseIndex.

const (
	anyRune  = '?'
	anyRunes = '*'

	maxWastedComparisons = 32
)

// matches reports whether a pattern covers the whole phrase, which is spelled out.
func (p *Phrase) matches(pattern []rune) bool {
	text := p.runes[:p.length]
	head := 0
	for ; head < len(pattern) && pattern[head] != anyRunes; head++ {
		if head >= len(text) || !runeMatches(pattern[head], text[head]) {
			return false
		}
	}
	if head == len(pattern) {
		return head == len(text)
	}
	for ; pattern[len(pattern)-1] != anyRunes; pattern, text = pattern[:len(pattern)-1], text[:len(text)-1] {
		if len(text) <= head || !runeMatches(pattern[len(pattern)-1], text[len(text)-1]) {
			return false
		}
	}
	return p.holdsPieces(pattern[head+1:], text, head)
}

func runeMatches(pattern, r rune) bool { return pattern == r || pattern == anyRune }

// holdsPieces reports whether text[at:] holds the pieces of a pattern in order. A
// star follows each piece, and the text is the phrase without its end.
func (p *Phrase) holdsPieces(pattern, text []rune, at int) bool {
	piece, wasted := 0, 0
	for i := 0; i < len(pattern); {
		switch {
		case pattern[i] == anyRunes:
			i++
			piece = i
		case at >= len(text):
			return false
		case runeMatches(pattern[i], text[at]):
			i++
			at++
		case wasted+i-piece <= maxWastedComparisons:
			matched := i - piece
			wasted += matched
			i, at = piece, at-matched+1
		default:
			return p.currentIndex().endOfPieces(pattern[piece:], at-(i-piece)) <= len(text)
		}
	}
	return true
}

func (p *Phrase) currentIndex() *phraseIndex {
	if !p.indexed {
		p.index.build(p.runes[:p.length])
		p.indexed = true
	}
	return &p.index
}
