package lsp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// tokenList is a file as the author wrote it, with no macro or include carried out.
type tokenList []scan.Token

func (r *robot) tokensOf(file *source.File) tokenList {
	if tokens, known := r.tokens[file]; known {
		return tokens
	}
	dialect := r.Syntax.Dialect
	if file.BuiltIn {
		dialect = scan.Structured
	}
	var tokens tokenList
	for scanner, count := scan.New(file, dialect), -1; len(tokens) > count; {
		count = len(tokens)
		tokens = scanner.Line(tokens)
	}
	r.tokens[file] = tokens
	return tokens
}

// countBefore returns how many tokens end at or before an offset.
func (l tokenList) countBefore(offset int32) int {
	count, _ := slices.BinarySearchFunc(l, offset+1, func(token scan.Token, end int32) int { return cmp.Compare(token.End, end) })
	return count
}

func (l tokenList) overlapping(span source.Span) tokenList {
	first := l.countBefore(span.Start)
	end := first
	for end < len(l) && l[end].Start < span.End {
		end++
	}
	return l[first:end]
}

// startsLine reports whether a token is the first on its line.
func (l tokenList) startsLine(i int) bool {
	return i == 0 || strings.Contains(l[i].File.Text[l[i-1].End:l[i].Start], "\n")
}

// restOfLine returns the tokens that follow a span on its line.
func (l tokenList) restOfLine(span source.Span) tokenList {
	first := l.countBefore(span.End)
	end := first
	for end < len(l) && !l.startsLine(end) {
		end++
	}
	return l[first:end]
}

// wordsIn returns what in a token can be a name: a word, a macro with its @, or
// each word that follows an & in a string.
func wordsIn(token scan.Token) []source.Span {
	if token.Kind == scan.Word || token.Kind == scan.Macro {
		return []source.Span{token.Span}
	}
	var words []source.Span
	for rest := token.Span; token.Kind == scan.String; {
		before, after, found := strings.Cut(rest.Text(), "&")
		if !found {
			break
		}
		rest.Start += int32(len(before) + len("&"))
		if length := len(after) - len(strings.TrimLeftFunc(after, scan.IsNamePart)); length > 0 {
			words = append(words, source.Span{File: rest.File, Start: rest.Start, End: rest.Start + int32(length)})
		}
	}
	return words
}

// isContextualKeyword reports whether the parser took a word for a keyword of the
// extensions.
func (r *robot) isContextualKeyword(word source.Span) bool {
	if r.keywords == nil {
		r.keywords = map[source.Span]bool{}
		for _, keyword := range r.Syntax.Keywords {
			r.keywords[keyword] = true
		}
	}
	return r.keywords[word]
}
