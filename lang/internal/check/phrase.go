package check

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// phraseName is a word after an & in a SAY.
type phraseName struct {
	say  *ast.Command
	word string
}

// phraseWords returns the word, which may be empty, after each & of a phrase.
func phraseWords(text string) []string {
	words := strings.Split(text, "&")[1:]
	for i, part := range words {
		words[i] = part[:len(part)-len(strings.TrimLeftFunc(part, scan.IsNamePart))]
	}
	return words
}

// phrase finds the values in a SAY.
func (c *checker) phrase(stmt ast.Stmt) {
	say, ok := stmt.(*ast.Command)
	if !ok || say.Op != vm.OpSay {
		return
	}
	parts, written := strings.Split(say.Text, "&"), say.Span
	say.Texts = []string{parts[0]}
	for i, word := range phraseWords(say.Text) {
		at := wordIn(written, word)
		if at != written {
			written.Start = at.End
		}
		if value := c.valueNamed(phraseName{say, word}, at); value != nil {
			say.Op = vm.OpSayValues
			say.Operands = append(say.Operands, value)
			say.Texts = append(say.Texts, parts[i+1][len(word):])
		} else {
			say.Texts[len(say.Texts)-1] += "&" + parts[i+1]
		}
	}
}

// wordIn returns the place of the first &word in some text, without the &. If a
// macro gave the phrase, there is none, and it returns the whole text.
func wordIn(text source.Span, word string) source.Span {
	if offset := strings.Index(text.Text(), "&"+word); offset >= 0 {
		text.Start += int32(offset + len("&"))
		text.End = text.Start + int32(len(word))
	}
	return text
}

func (c *checker) valueNamed(name phraseName, at source.Span) ast.Expr {
	if register, found := ast.RegisterNamed(name.word); found {
		return &ast.Register{Span: at, Register: register}
	}
	symbol := c.phraseNames[name]
	if symbol == nil {
		symbol = c.data[name.word]
	}
	if symbol == nil || symbol.Kind == ast.ArraySymbol {
		return nil
	}
	value := &ast.Name{Span: at, Text: name.word}
	c.bind(value, symbol)
	symbol.Read = true
	return value
}
