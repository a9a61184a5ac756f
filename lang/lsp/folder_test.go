package lsp_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnIncludeThatIsOnlyInTheEditorIsFoundUnderAnyNameAndCase(t *testing.T) {
	e := newEditor(t)
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri("lib/Moves.inc"), "languageId": "rw1-include", "text": "STEPP\n"}})
	assert.Empty(t, e.shown["Moves.inc"], "it is not compiled as a robot")

	e.open("a.rw1", "ROBOT \"A\"\nSTART:\n+LIB/moves.inc\nEND\n")
	assert.Len(t, e.shown["Moves.inc"], 1)
	e.change("lib/Moves.inc", "STEP\n")
	assert.Empty(t, e.shown["Moves.inc"])
	assert.Empty(t, e.shown["a.rw1"])
}
