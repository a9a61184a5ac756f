package lang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/lang/sourcefs"
	"github.com/rw1g/rw1/vm"
)

func folderOf(files map[string]string) lang.Options {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return lang.Options{Folder: folder}
}

func including(name string) string { return "ROBOT \"a\"\nSTART: STEP\n+" + name + "\nEND\n" }

func TestIncludeNamesAsPeopleWriteThem(t *testing.T) {
	options := folderOf(map[string]string{
		"Lib/Мой file.rwi": "\ufeff% a comment\r\nPRINT 1\r\n+near.rwi\r\n+top.rwi\r\n+../top.rwi\x1a",
		"Lib/near.rwi":     "PRINT 2", "near.rwi": "PRINT 0", "top.rwi": "PRINT 3",
	})
	for _, name := range []string{"Lib/Мой file.rwi", `LIB\МОЙ FILE.RWI`, ` "./lib/мой file.rwi"  % why`} {
		program, _, err := lang.Compile("some/where/a.rw1", []byte(including(name)), options)
		require.NoError(t, err, name)
		assert.Equal(t, []int16{1, 2, 3, 3}, run(t, program, nil).printed)
		assert.Equal(t, "a.rw1", program.SourceLine(0).File)
		assert.Equal(t, vm.SourceLine{File: "Lib/Мой file.rwi", Line: 2, Text: "PRINT 1"}, program.SourceLine(1))
	}
}

func TestIncludeNamesAsSystemsStoreThem(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"бои\u0306.rwi": "PRINT 1\n+волк.rwi", "\x82\x8e\x8b\x8a.RWI": "PRINT 2"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Skip("this file system refuses the name:", err)
		}
	}
	program, _, err := lang.Compile("a.rw1", []byte(including("бой.rwi")), lang.Options{Folder: sourcefs.Confine(folder)})
	require.NoError(t, err)
	assert.Equal(t, []int16{1, 2}, run(t, program, nil).printed)
	assert.Equal(t, "волк.rwi", program.SourceLine(2).File)
}

func TestMainMayBeInAnInclude(t *testing.T) {
	options := folderOf(map[string]string{"brain.rwi": "main() { print 7 % @m }\nspare() { unread = 1 }"})
	program, warnings, err := lang.Compile("a.rw1", []byte("robot \"a\"\n@m=4\n+brain.rwi // shared\n"), options)
	require.NoError(t, err)
	assert.Empty(t, warnings, "an include may offer more than is used")
	assert.Equal(t, []int16{3}, run(t, program, nil).printed)
}

func TestAnErrorNamesTheInclude(t *testing.T) {
	_, _, err := lang.Compile("team/a.rw1", []byte(including("lib/b.rwi")), folderOf(map[string]string{"lib/b.rwi": "\nSTPE"}))
	assert.ErrorContains(t, err, filepath.FromSlash("team/lib/b.rwi")+":2:1: error: unknown command")
}

func TestRefusedIncludes(t *testing.T) {
	options := folderOf(map[string]string{
		"a.rwi": "+b.rwi", "b.rwi": "+A.RWI", "twin.rwi": "", "TWIN.rwi": "", "folder/x": "", "saved.rwi.txt": "",
		"binary.rwi": "a\x00\x00\x00\x00\x01", "large.rwi": strings.Repeat(" ", lang.MaxSourceSize+1),
	})
	for name, want := range map[string]string{
		"a.rwi": "cycle", "Twin.rwi": "differ only in letter case", "folder": "not an ordinary file", "": "needs the name",
		"binary.rwi": "not a text file", "large.rwi": "limit of 1 MiB", "a.rwi/x": "no such file",
		"saved.rwi": "saved with .txt after its name",
		"../a.rwi":  "robot's folder or below", `folder\..\..\a.rwi`: "robot's folder or below",
		"/a.rwi": "robot's folder or below", `C:\a.rwi`: "robot's folder or below",
	} {
		got := failure(t, including(name), options)
		require.Len(t, got, 1)
		assert.Contains(t, got[0].Message, want, name)
	}
}

func TestALinkCannotLeaveTheFolder(t *testing.T) {
	outside, inside := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(outside, "notes.rwi"), []byte("private words"), 0o600))
	if err := os.Symlink(outside, filepath.Join(inside, "door")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	require.NoError(t, os.Symlink(filepath.Join(outside, "notes.rwi"), filepath.Join(inside, "link.rwi")))
	root, err := os.OpenRoot(inside)
	require.NoError(t, err)
	defer root.Close()
	for _, name := range []string{"link.rwi", "door/notes.rwi"} {
		got := failure(t, including(name), lang.Options{Folder: root.FS()}).Error()
		assert.Contains(t, got, "cannot include")
		assert.NotContains(t, got, "private")
	}
}

func TestIncludeLimits(t *testing.T) {
	// Each builds the files behind 0.rwi, at the limit or one past it.
	for limit, build := range map[string]func(files map[string]string, extra int){
		"limit of 16 deep": func(files map[string]string, extra int) {
			for i := range 15 + extra {
				files[fmt.Sprint(i, ".rwi")], files[fmt.Sprint(i+1, ".rwi")] = fmt.Sprint("+", i+1, ".rwi"), ""
			}
		},
		"limit of 256 files": func(files map[string]string, extra int) {
			for i := range 254 + extra {
				files["0.rwi"] += fmt.Sprint("+", i+1, ".rwi\n")
				files[fmt.Sprint(i+1, ".rwi")] = ""
			}
		},
		"limit of 4 MiB": func(files map[string]string, extra int) {
			files["full"] = strings.Repeat("%", lang.MaxSourceSize)
			files["0.rwi"] = strings.Repeat("+full\n", 3)
			files["0.rwi"] += strings.Repeat("%", lang.MaxSourceSize-len(files["0.rwi"])-len(including("0.rwi"))+extra)
		},
	} {
		at, past := map[string]string{}, map[string]string{}
		build(at, 0)
		build(past, 1)
		_, _, err := lang.Compile("a.rw1", []byte(including("0.rwi")), folderOf(at))
		require.NoError(t, err, limit)
		assert.ErrorContains(t, failure(t, including("0.rwi"), folderOf(past)), limit)
	}
}

func TestLimitOnWordsAndSymbols(t *testing.T) {
	const source, itsTokens = "robot \"a\"\nmain() {\n+many\n+many\n}", 7
	options := folderOf(map[string]string{"many": strings.Repeat(";;;;\n", 1<<17-1)})
	full := source + strings.Repeat(";", 8-itsTokens)
	_, _, err := lang.Compile("a.rw1", []byte(full), options)
	require.NoError(t, err)
	assert.ErrorContains(t, failure(t, full+";", options), "limit of 1048576 words and symbols")
}
