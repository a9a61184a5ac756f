package lsp

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// reservedWords includes those of the header and of 1.99's arithmetic that are reserved only in their place.
const reservedWords = ast.CommandWords + " " + ast.HeaderWords + " " + ast.StructuredWords + " EYE GUN ON HIT MOD"

// withLexicalTokens fills the gaps between a file's names with what a grammar would
// colour, for an editor that has none.
func (d *document) withLexicalTokens(names []classified) (all []classified) {
	done := int32(0)
	fill := func(end int32, class tokenType) {
		all = appendByLine(all, source.Span{File: d.file, Start: done, End: end}, class)
		done = end
	}
	for _, token := range d.compiledTokens() {
		fill(token.Start, commentToken) // the scanner passes over nothing else but blanks
		class, coloured := lexicalClass(token)
		for len(names) > 0 && names[0].End <= token.End {
			fill(names[0].Start, class)
			all = append(all, names[0])
			done = names[0].End
			names = names[1:]
		}
		if coloured {
			fill(token.End, class)
		}
		done = token.End
	}
	fill(int32(len(d.file.Text)), commentToken)
	return all
}

func lexicalClass(token scan.Token) (class tokenType, coloured bool) {
	switch {
	case token.Kind == scan.String, token.Kind == scan.Include:
		return stringToken, true
	case token.IsNumber():
		return numberToken, true
	}
	return keywordToken, token.Kind == scan.Word && ast.HasWord(reservedWords, token.Text)
}

// appendByLine leaves out blanks at either end of a line, and makes no token of several lines.
func appendByLine(tokens []classified, span source.Span, class tokenType) []classified {
	start := span.Start
	for line := range strings.Lines(span.Text()) {
		if text := strings.TrimSpace(line); text != "" {
			first := start + int32(strings.Index(line, text))
			tokens = append(tokens, classified{Span: source.Span{File: span.File, Start: first, End: first + int32(len(text))}, class: class})
		}
		start += int32(len(line))
	}
	return tokens
}
