package lsp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestLinesAreCountedAsTheProtocolDoes(t *testing.T) {
	// Each row has the line and column at which the third and the fourth line start.
	for end, want := range map[string][4]int{
		"\n":         {2, 0, 3, 0},
		"\r\n":       {2, 0, 3, 0},
		"\r":         {2, 0, 3, 0},
		"\n\r":       {4, 0, 6, 0},
		"\r\r\n":     {4, 0, 6, 0},
		"\r\r\r\n":   {6, 0, 9, 0},
		"\r\r\r\r\n": {8, 0, 12, 0},
		"\u2028":     {0, 18, 0, 29},
		"\u2029":     {0, 18, 0, 29},
		"\r\n\u2028": {2, 1, 3, 1},
	} {
		t.Run(fmt.Sprintf("%q", end), func(t *testing.T) {
			e := newEditor(t)
			e.open("a.rw1", strings.Join([]string{`ROBOT "😀"`, "START:", "GOTO START", "START:", "END"}, end))
			line, column := want[0], want[1]
			assert.Contains(t, e.places("references", "a.rw1", line, column+5), fmt.Sprintf("a.rw1 %d:%d-%d", line, column+5, column+10))
			assert.Contains(t, e.hover("a.rw1", line, column).Value, "Jumps to the label")
			assert.Equal(t, []string{fmt.Sprintf("%d:%d-%d severity 1: START is already defined on line %d", want[2], want[3], want[3]+5, line/2+1)}, e.shown["a.rw1"])

			var items []struct{ TextEdit protocol.TextEdit }
			e.ask("completion", "a.rw1", line, column+7, &items)
			require.Len(t, items, 1)
			assert.Equal(t, fmt.Sprintf("%d:%d-%d", line, column+5, column+7), span(items[0].TextEdit.Range))
		})
	}
}

func TestTheEmptyLineWithinCRCRLFHoldsNothing(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", "ROBOT \"a\"\r\r\nSTART: STEP\r\r\nLEFT\r\r\nEND")
	assert.Empty(t, e.hover("a.rw1", 3, 0).Value)
	var items []struct{ TextEdit protocol.TextEdit }
	e.ask("completion", "a.rw1", 3, 0, &items)
	require.NotEmpty(t, items)
	assert.Equal(t, "3:0-0", span(items[0].TextEdit.Range))
}

func TestColumnsAfterAByteOrderMarkAndOnALongLine(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", "\uFEFFmain() { /*"+strings.Repeat("я😀", 100)+"*/ call main }; robot \"a\"\n\x1a\n\nleft over")
	assert.Equal(t, []string{"a.rw1 0:1-5", "a.rw1 0:320-324"}, e.places("references", "a.rw1", 0, 320))
	assert.Empty(t, e.places("references", "a.rw1", 0, 319))
	assert.Empty(t, e.hover("a.rw1", 3, 1).Value, "after Ctrl-Z")
}

func TestLinesOfAnIncludeOnDisk(t *testing.T) {
	const include = "// Уклоняется от ракеты\r\r\n\r/* шаг */ dodge() { stp }\r\r\n"
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "CP866": charmap.CodePage866, "Windows-1251": charmap.Windows1251,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		t.Run(name, func(t *testing.T) {
			e := newEditor(t)
			save := func(text string) {
				data, err := saved.NewEncoder().String(text)
				require.NoError(t, err)
				e.save("lib/moves.rwi", data)
				e.open("a.rw1", robot)
			}
			save(include)
			assert.Equal(t, []string{"lib/moves.rwi 3:10-15"}, e.places("definition", "a.rw1", 10, 8))
			assert.Equal(t, []string{"3:20-23 severity 1: unknown command stp\ndid you mean step?"}, e.shown["moves.rwi"])
			save("// Главная процедура\r\r\nagain() { }; dodge() { }")
			assert.Equal(t, []string{"6:0-5 severity 1: again is already defined on line 3 of lib/moves.rwi"}, e.shown["a.rw1"])
			if strings.HasPrefix(name, "UTF") {
				save("// a\u2028dodge() { }")
				assert.Equal(t, []string{"lib/moves.rwi 0:5-10"}, e.places("definition", "a.rw1", 10, 8))
			}
		})
	}
}
