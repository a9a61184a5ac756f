package lsp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

const robot = `robot "😀"; front eye
+lib/Moves.rwi
@burst=4
def seen[2][3]
main()
{
again:
  /* 😀 */ radar 6   // step
  count = D + @burst
  say "&count"
  call dodge
  if (seen[0][count]) goto again
}
`

const moves = "dodge()\n{\n  step\n}\n"

func TestDiagnosticsFollowTyping(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", robot)
	assert.Empty(t, e.shown)
	e.change("a.rw1", strings.NewReplacer("radar", "radr", "\n", "\r\n").Replace(robot))
	assert.Equal(t, map[string][]string{"a.rw1": {"7:11-15 severity 1: unknown command radr\ndid you mean radar?"}}, e.shown)
	e.change("a.rw1", strings.Replace(robot, "radar 6", "act back", 1))
	assert.Contains(t, e.shown["a.rw1"][0], "7:11-19 severity 2: nothing is mounted on the back")
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": e.uri("a.rw1")}})
	assert.Empty(t, e.shown)
}

func TestAnIncludeIsCheckedWithinItsRobot(t *testing.T) {
	e := newEditor(t)
	e.open("lib/moves.rwi", moves)
	e.open("lib/spare.rwi", "spare() { step }")
	assert.Empty(t, e.shown)
	assert.Equal(t, []string{"lib/moves.rwi 0:0-5", "a.rw1 10:7-12"}, e.places("references", "lib/moves.rwi", 0, 2))
	e.change("lib/moves.rwi", "dodger() { step }")
	assert.Equal(t, map[string][]string{"a.rw1": {"10:7-12 severity 1: there is no label or procedure dodge\ndid you mean dodger?"}}, e.shown)
	e.change("lib/moves.rwi", moves)
	assert.Empty(t, e.shown)
}

func TestHover(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", robot)
	hover := func(line, character int) string { return e.hover("a.rw1", line, character).Value }
	assert.Contains(t, hover(7, 11), "Cost: 1 tick, 1 energy. Sets X Y D N E.")
	assert.Contains(t, hover(8, 10), "distance")
	assert.Contains(t, hover(8, 16), "@burst=4")
	assert.Contains(t, hover(11, 7), "array seen[2][3]")
	assert.Empty(t, hover(7, 26), "in a comment")
	assert.Empty(t, hover(999, 999))
}

func TestDefinitionAndReferences(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", robot)
	assert.Equal(t, []string{"lib/moves.rwi 0:0-5"}, e.places("definition", "a.rw1", 10, 8))
	assert.Equal(t, []string{"lib/moves.rwi 0:0-0"}, e.places("definition", "a.rw1", 1, 5))
	assert.Equal(t, []string{"a.rw1 6:0-5"}, e.places("definition", "a.rw1", 11, 30))
	assert.Equal(t, []string{"a.rw1 2:0-6"}, e.places("definition", "a.rw1", 8, 16))
	assert.ElementsMatch(t, []string{"a.rw1 8:2-7", "a.rw1 9:8-13", "a.rw1 11:14-19"}, e.places("references", "a.rw1", 8, 3))
	assert.Empty(t, e.places("references", "a.rw1", 5, 0))
}

func TestCompletion(t *testing.T) {
	e := newEditor(t)
	offered := func(text string, line, character int) (labels []string) {
		var items []struct{ Label string }
		e.open("a.rw1", text)
		e.ask("completion", "a.rw1", line, character, &items)
		for _, item := range items {
			labels = append(labels, item.Label)
		}
		return labels
	}
	assert.Subset(t, offered(robot, 9, 3), []string{"radar", "while", "N", "count", "seen", "@burst"})
	assert.Equal(t, []string{"dodge", "main", "again"}, offered(robot, 10, 8))
	assert.Equal(t, []string{"@burst"}, offered(robot, 8, 15))

	const classic = "ROBOT \"a\"\nSTART:\n  RA\n  IF X : \nEND"
	assert.Contains(t, offered(classic, 2, 4), "RADAR")
	assert.NotContains(t, offered(classic, 2, 4), "WHILE")
	assert.Equal(t, []string{"START"}, offered(classic, 3, 9))
}

func TestOutline(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", robot)
	var symbols []protocol.DocumentSymbol
	e.ask("documentSymbol", "a.rw1", 0, 0, &symbols)
	require.Len(t, symbols, 3)
	assert.Equal(t, []string{"@burst", "seen", "main"}, []string{symbols[0].Name, symbols[1].Name, symbols[2].Name})
	assert.EqualValues(t, 12, symbols[2].Range.End.Line)
	assert.Equal(t, "again", symbols[2].Children[0].Name)
}

func TestBadRequestsAreAnswered(t *testing.T) {
	e := newEditor(t)
	assert.ErrorContains(t, e.conn.Call(t.Context(), "textDocument/formatting", object{}, nil), "code -32601")
	assert.ErrorContains(t, e.conn.Call(t.Context(), "textDocument/hover", []int{1}, nil), "code -32602")
}
