package source

import (
	"iter"
	"strings"
)

// These keep the cost of a hint small, whatever names a robot has.
const (
	longestSuggestion = 32
	mostComparisons   = 2000
)

// Suggest hints at the candidate that a word is most likely a typo of, if any
// is close enough. The first of equally close candidates wins.
func (p *Problem) Suggest(word string, candidates iter.Seq[string]) {
	if p == nil || len(word) > longestSuggestion {
		return
	}
	word = strings.ToLower(word)
	bound, compared := min((len(word)+3)/4, 3, len(word)-1), 0 // one typo in four letters
	for candidate := range candidates {
		if len(candidate) > longestSuggestion || max(len(candidate)-len(word), len(word)-len(candidate)) > bound {
			continue
		}
		compared++
		if compared > mostComparisons {
			return
		}
		if distance := editDistance(word, strings.ToLower(candidate), bound); distance <= bound {
			p.Hintf("did you mean %s?", candidate)
			bound = distance - 1
		}
	}
}

// editDistance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b. It gives up once that is sure to pass bound.
func editDistance(a, b string, bound int) int {
	var rows [3][longestSuggestion + 1]int
	older, previous, current := &rows[0], &rows[1], &rows[2]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		least := i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			current[j] = min(replace, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], older[j-2]+1)
			}
			least = min(least, current[j])
		}
		if least > bound {
			return least
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}
