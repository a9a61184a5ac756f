package load

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// word is one argument, of the command line or of a line of a list.
type word struct {
	text string

	// unquoted marks a word of a list that has no quotes, and so may be only a
	// part of a file name with spaces in it. gap is the space before it.
	unquoted bool
	gap      string

	// expandable marks a word that has yet to pass through [CommandLine.Expand].
	expandable bool
}

func plainWords(texts []string) []word {
	words := make([]word, len(texts))
	for i, text := range texts {
		words[i].text = text
	}
	return words
}

// closingQuotes are the marks that can end a quotation, by the mark that begins it.
var closingQuotes = map[rune]string{
	'"': `"”“`, '“': `”“"`, '”': `”"`, '„': `“”"`, '«': `»`, '\'': `'’`, '‘': `’'`,
}

// splitLine splits a line of a list at its spaces. A % or # where a word would
// begin starts a comment; inside a word or quotes it is a part of the name.
func splitLine(line string) ([]word, error) {
	var words []word
	for {
		rest := strings.TrimLeftFunc(line, isBlank)
		if rest == "" || rest[0] == '%' || rest[0] == '#' {
			return words, nil
		}
		next, after, err := cutWord(rest)
		if err != nil {
			return nil, err
		}
		next.gap = strings.ReplaceAll(line[:len(line)-len(rest)], "\u00a0", " ")
		words = append(words, next)
		line = after
	}
}

// cutWord takes the first word off text. A quotation may begin it, or follow
// its @ or the = of an option.
func cutWord(text string) (word, string, error) {
	text = withPlainDashes(text)
	end := strings.IndexFunc(text, isBlank)
	if end < 0 {
		end = len(text)
	}
	start := 0
	switch text[0] {
	case '@':
		start = 1
	case '-':
		start = strings.IndexByte(text[:end], '=') + 1
	}
	quote, size := utf8.DecodeRuneInString(text[start:])
	closers, quoted := closingQuotes[quote]
	if !quoted {
		end = beforeComment(text[:end])
		return word{text: text[:end], unquoted: true}, text[end:], nil
	}
	inside := text[start+size:]
	length := strings.IndexAny(inside, closers)
	if length < 0 {
		return word{}, "", errors.New("a quotation is not closed")
	}
	_, size = utf8.DecodeRuneInString(inside[length:])
	return word{text: text[:start] + inside[:length]}, inside[length+size:], nil
}

// beforeComment returns the length of a word without a comment that follows it
// with no space. Only a switch, or a name with its extension, is surely complete.
func beforeComment(text string) int {
	at := strings.IndexAny(text, "%#")
	if at < 0 {
		return len(text)
	}
	isSwitch := text[0] == '-' && !strings.Contains(text[:at], "=")
	extensions := []string{sourceExtension, compiledExtension, listExtension, mapExtension}
	if isSwitch || slices.Contains(extensions, strings.ToLower(path.Ext(text[:at]))) {
		return at
	}
	return len(text)
}

// withPlainDashes undoes what word processors make of the - or -- of an option.
func withPlainDashes(text string) string {
	if first, size := utf8.DecodeRuneInString(text); strings.ContainsRune("‐‑‒–—−", first) {
		return "-" + text[size:]
	}
	return text
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func joinWords(words []word) string {
	var name strings.Builder
	for i, w := range words {
		if i > 0 {
			name.WriteString(w.gap)
		}
		name.WriteString(w.text)
	}
	return name.String()
}
