package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/cmd/internal/playground/engine"
)

// unpack takes names and contents.
func unpack(t *testing.T, files ...string) engine.Unpacked {
	t.Helper()
	var dropped []engine.Dropped
	for _, file := range teamOf(files...).Files {
		dropped = append(dropped, engine.Dropped{Name: file.Name, Data: []byte(file.Text)})
	}
	unpacked, err := new(engine.Engine).Unpack(dropped)
	require.NoError(t, err)
	return unpacked
}

func TestADroppedFileIsReadInAnyEncoding(t *testing.T) {
	source := strings.Replace(sitter, "Sitter", "Боевой робот ученика", 1)
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1251, charmap.CodePage866,
	} {
		data, err := saved.NewEncoder().String(source)
		require.NoError(t, err)
		assert.Equal(t, engine.Unpacked{Files: teamOf("a.rw1", source).Files}, unpack(t, "a.rw1", data), saved)
	}
}

func TestUnpackSaysWhatItChangesOrLeavesOut(t *testing.T) {
	assert.Equal(t, engine.Unpacked{
		Files:   teamOf("a.rw1", sitter, "team.txt", "a.rw1\n").Files,
		Folders: []string{"work"},
		Maps:    []engine.Map{{Name: "room.map", Text: "..\n..\n"}},
		Notes:   []string{"work/old.rw1r was left out: it is a replay, which rw1view shows", "a.rw1.txt is now named a.rw1"},
	}, unpack(t, "work/team.txt", "a.rw1\n", "work/a.rw1.txt", sitter, "work/room.map", "..\n..\n", "work/old.rw1r", "replay"))
}

func TestAPackedTeamUnpacksWholeEvenWithProblems(t *testing.T) {
	team := teamOf("ёж.rw1", "ROBOT \"A\"\nSTART:\n+lib/a.rwi\nEND\n", "lib/a.rwi", "STEPP\n", "team.txt", "ёж.rw1\n")
	packed, err := new(engine.Engine).Pack(team)
	require.NoError(t, err)
	assert.Contains(t, packed.Problems[0].Text, "STEPP")
	assert.Equal(t, engine.Unpacked{Files: team.Files}, unpack(t, "mine.zip", string(packed.Zip)))

	_, err = new(engine.Engine).Pack(teamOf("../a.rw1", sitter))
	assert.EqualError(t, err, `"../a.rw1" cannot be the name of a file`)
}
