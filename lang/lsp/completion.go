package lsp

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/help"
	"github.com/rw1g/rw1/lang/internal/scan"
)

// lacks reports whether a topic is about the other dialect.
func (d *document) lacks(topic help.Topic) bool {
	return (topic.Group == help.Statements || topic.Group == help.Extensions) && d.robot.Syntax.Dialect == scan.Classic
}

func (s *server) completion(c cursor) []protocol.CompletionItem {
	typed := c.line
	typed.End = c.offset
	before := strings.TrimRightFunc(typed.Text(), scan.IsNamePart)
	before, wantsMacro := strings.CutSuffix(before, "@")
	typed.Start += int32(len(before))
	wantsLabel := !wantsMacro && expectsLabel(before)

	items, offered := []protocol.CompletionItem{}, map[string]bool{}
	edit := protocol.TextEdit{Range: protocol.Range{Start: c.position, End: c.position}}
	edit.Range.Start.Character -= uint32(len(typed.Text()))
	offer := func(item protocol.CompletionItem) {
		if !offered[item.Label] {
			// Editors differ on whether @ is part of a word, so say what to replace.
			edit.NewText = item.Label
			item.TextEdit = edit
			offered[item.Label] = true
			items = append(items, item)
		}
	}
	for _, n := range namesOf(c.robot) {
		beingTyped := c.touches(n.definition) && len(n.uses) == 0
		if !beingTyped && (!wantsMacro || n.symbol == protocol.SymbolKindConstant) && (!wantsLabel || n.isLabel()) {
			offer(protocol.CompletionItem{Label: n.text, Kind: &n.completion, Detail: &n.detail})
		}
	}
	if !wantsMacro && !wantsLabel {
		c.offerKeywords(offer)
	}
	return items
}

// expectsLabel reports whether a label has to follow the start of a line.
func expectsLabel(before string) bool {
	words := strings.Fields(strings.ToUpper(before))
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	jumps := words[0] == "IF" || words[0] == "TEST"
	return last == "GOTO" || last == "CALL" || last == "HIT" ||
		jumps && strings.HasSuffix(last, ":") && !strings.Contains(before, " ? ")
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
