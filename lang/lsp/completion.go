package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/help"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// expectation is what can stand at the cursor.
type expectation uint8

const (
	expectAnything expectation = iota
	expectMacro
	expectCallee
	expectAddress // of a jump, or of the interrupt handler
)

func (*server) completion(c cursor) []protocol.CompletionItem {
	typed := c.line
	typed.End = c.offset
	before := strings.TrimSuffix(strings.TrimRightFunc(typed.Text(), scan.IsNamePart), "@")
	typed.Start += int32(len(before))
	expected := c.expectationAt(typed)

	// Editors differ on whether @ is part of a word, so say what to replace.
	replaced := protocol.Range{Start: c.position, End: c.position}
	replaced.Start.Character -= uint32(len(typed.Text()))
	items, offered := []protocol.CompletionItem{}, map[string]bool{}
	offer := func(item protocol.CompletionItem) {
		if !offered[item.Label] {
			item.TextEdit = protocol.TextEdit{Range: replaced, NewText: item.Label}
			offered[item.Label] = true
			items = append(items, item)
		}
	}
	for _, n := range c.robot.visibleAt(typed) {
		beingTyped := c.touches(n.definition) && len(n.uses) == 0
		if !beingTyped && expected.admits(n) {
			offer(n.completionItem())
		}
	}
	if expected == expectAnything {
		c.offerKeywords(offer)
	}
	return items
}

func (n *name) completionItem() protocol.CompletionItem {
	item := protocol.CompletionItem{Label: n.text, Kind: &n.completion, Detail: new(n.detail())}
	if comment := n.comment(); comment != "" {
		item.Documentation = plainText(comment)
	}
	return item
}

func (c cursor) expectationAt(typed source.Span) expectation {
	before := c.robot.tokensOf(c.file).overlapping(source.Span{Start: c.line.Start, End: typed.Start})
	if strings.HasPrefix(typed.Text(), "@") {
		return expectMacro
	}
	if len(before) == 0 {
		return expectAnything
	}
	switch last := before[len(before)-1]; {
	case last.IsWord("CALL"):
		return expectCallee
	case last.IsWord("GOTO") || last.IsWord("HIT") || last.Is(":") && endsInCondition(before[:len(before)-1]):
		return expectAddress
	}
	return expectAnything
}

// endsInCondition tells the colon of IF and TEST from that of a label, a case or a
// choice.
func endsInCondition(tokens tokenList) bool {
	for _, token := range slices.Backward(tokens) {
		switch {
		case token.IsWord("IF") || token.IsWord("TEST"):
			return true
		case slices.ContainsFunc([]string{"?", ":", ";", "{", "}"}, token.Is):
			return false
		}
	}
	return false
}

func (e expectation) admits(n *name) bool {
	switch e {
	case expectMacro:
		return n.kind == macroKind
	case expectCallee:
		return n.isLabel()
	case expectAddress:
		// An inline procedure can jump to a label that it was given.
		return n.isLabel() && !n.declared.Inline() && len(n.parameters()) == 0 || n.kind == parameterKind && n.declared.Owner.Inline()
	}
	return true
}

// offerKeywords offers them in the letter case that is usual in the dialect.
func (d *document) offerKeywords(offer func(protocol.CompletionItem)) {
	for _, topic := range help.Topics() {
		for word := range strings.FieldsSeq(topic.Words) {
			kind := protocol.CompletionItemKindKeyword
			if topic.Group == help.Registers {
				kind = protocol.CompletionItemKindVariable
			} else if d.robot.Syntax.Dialect == scan.Structured {
				word = strings.ToLower(word)
			}
			if !d.lacks(topic) {
				offer(protocol.CompletionItem{Label: word, Kind: &kind, Documentation: markdown(d.helpFor(word))})
			}
		}
	}
}
