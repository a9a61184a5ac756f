package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/help"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

func (*server) hover(c cursor) *protocol.Hover {
	if n, _ := c.name(); n != nil {
		return &protocol.Hover{Contents: plainText(strings.TrimSpace(n.detail() + "\n\n" + n.comment()))}
	}
	word, token, found := c.word()
	if !found || token.Kind != scan.Word || ast.HasWord(ast.ContextualWords, token.Text) && !c.robot.isContextualKeyword(word) {
		return nil
	}
	if text := c.helpFor(token.Text); text != "" {
		return &protocol.Hover{Contents: markdown(text)}
	}
	return nil
}

// plainText is for whatever comes from a robot, which is a stranger's text and must
// not be able to show links or pictures.
func plainText(text string) protocol.MarkupContent {
	return protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: text}
}

func markdown(text string) protocol.MarkupContent {
	return protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}
}

func (d *document) helpFor(word string) string {
	var parts []string
	for _, topic := range slices.DeleteFunc(help.About(word), d.lacks) {
		parts = append(parts, topic.Markdown())
	}
	return strings.Join(parts, "\n\n---\n\n")
}

// lacks reports whether a topic is about the other dialect.
func (d *document) lacks(topic help.Topic) bool {
	return (topic.Group == help.Statements || topic.Group == help.Extensions) && d.robot.Syntax.Dialect == scan.Classic
}

// comment returns the // lines directly above a procedure or a constant, if it is
// the first thing that its line defines.
func (n *name) comment() string {
	if n.kind != procedureKind && n.kind != constantKind || !opensLine(n.definition) || isMadeByMacro(n.definition) {
		return ""
	}
	var lines []string
	for number := n.definition.Line() - 1; number > 0; number-- {
		text, isComment := strings.CutPrefix(strings.TrimSpace(n.definition.File.Line(number).Text()), "//")
		if !isComment {
			break
		}
		lines = append(lines, strings.TrimPrefix(text, " "))
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}

// opensLine looks back only a little way, since a line can be long and define many.
func opensLine(definition source.Span) bool {
	const blanks, reach = " \t", 200
	before := strings.TrimRight(definition.File.Text[max(0, definition.Start-reach):definition.Start], blanks)
	rest := strings.TrimRightFunc(before, scan.IsNamePart)
	if ast.HasWord("INLINE CONST", before[len(rest):]) {
		before = strings.TrimRight(rest, blanks)
	}
	return strings.HasSuffix(before, "\n")
}
