package files_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/files"
)

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func picture(path string) files.Output {
	return files.Output{Path: path, Kind: files.PNG, Data: []byte("new")}
}

func TestAFailedWriteLeavesEveryOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "old.png", "old")
	failing := []string{"missing/b.png", "."}
	if _, err := os.Stat("/dev/full"); err == nil {
		failing = append(failing, "/dev/full")
	}
	var disk files.Disk
	for _, path := range failing {
		assert.ErrorContains(t, disk.Write(picture("old.png"), picture("fresh.png"), picture(path)), "cannot write "+path)
		assert.Equal(t, "old", contents(t, "old.png"))
		entries, err := os.ReadDir(".")
		require.NoError(t, err)
		assert.Len(t, entries, 1)
	}
	assert.ErrorContains(t, disk.Create(picture("old.png")), "exists already")
}

func TestAnInputIsKnownByAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "in.png", "input")
	require.NoError(t, os.Link("in.png", "other.png"))
	var disk files.Disk
	_, err := disk.ReadFile("in.png", 1<<20)
	require.NoError(t, err)
	for _, name := range []string{"in.png", "./in.png", "other.png"} {
		assert.ErrorContains(t, disk.Write(picture(name)), "it is an input")
	}
	assert.Equal(t, "input", contents(t, "in.png"))
}

func TestOnlyAFileOfTheSameKindIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	kinds := []files.Kind{files.CompiledRobot, files.GIF, files.Map, files.Page, files.PNG, files.Replay}
	for _, existing := range []struct {
		name, contents string
		replacedBy     files.Kind
	}{
		{"a.rw1", "ROBOT \"a\"\nSTART:\nEND\n", ""},
		{"lib.rwi", "@n=1\n", ""},
		{"list.txt", "a.rw1\n", ""},
		{"misnamed.map", "robot \"a\"\nmain() { }\n", ""},
		{"notes", "b\n", ""},
		{"league.png", "SQLite format 3\x00", ""},
		{"field", "..\r\nstart 0 0 east\r\n", files.Map},
		{"battle", "\x89RWR\x01", files.Replay},
		{"misnamed.gif", "\x89PNG\r\n", files.PNG},
		{"page", "<!doctype html>", files.Page},
		{"animation", "GIF89a", files.GIF},
		{"FROM-DOS.RW0", "\x00\x01\x02", files.CompiledRobot},
	} {
		for _, kind := range kinds {
			write(t, existing.name, existing.contents)
			err := new(files.Disk).Write(files.Output{Path: existing.name, Kind: kind, Data: []byte("new")})
			if kind == existing.replacedBy {
				require.NoError(t, err, existing.name)
				assert.Equal(t, "new", contents(t, existing.name))
			} else {
				require.ErrorContains(t, err, "will not write "+existing.name, kind)
				assert.Equal(t, existing.contents, contents(t, existing.name))
			}
		}
	}

	write(t, "from-mktemp", "")
	require.NoError(t, new(files.Disk).Write(picture("from-mktemp")))
	assert.Equal(t, "new", contents(t, "from-mktemp"))
}

func TestSameDestination(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("real/sub", 0o755))
	write(t, "old", "")
	if err := os.Symlink("real/sub", "link"); err != nil {
		t.Skip("no symbolic links:", err)
	}
	require.NoError(t, os.Symlink("old", "alias"))
	for pair, want := range map[[2]string]bool{
		{"x", "./x"}: true, {"link/x", "real/sub/x"}: true, {"link/../x", "real/x"}: true, {"old", "alias"}: true,
		{"x", "y"}: false, {"x", "real/x"}: false, {"link/../x", "x"}: false, {"old", "x"}: false, {os.DevNull, os.DevNull}: false,
	} {
		assert.Equal(t, want, files.SameDestination(pair[0], pair[1]), pair)
		set := files.Destinations{}
		set.Add(pair[0])
		_, taken := set.Add(pair[1])
		assert.Equal(t, want, taken, pair)
	}
}

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := os.Stat("/dev/zero"); err != nil {
		t.Skip(err)
	}
	_, err := new(files.Disk).ReadFile("/dev/zero", 1<<20)
	assert.EqualError(t, err, "/dev/zero: the file is over the limit of 1 MiB")
}

func TestExpand(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("teams/red [1]", 0o755))
	require.NoError(t, os.MkdirAll("teams/blue", 0o755))
	for _, name := range []string{"a.rw1", "B.RW1", "._a.rw1", "why?", "why!", "teams/notes", "teams/red [1]/x.rw1", "teams/blue/x.rw1"} {
		write(t, name, "")
	}
	for arg, want := range map[string][]string{
		"*.rw1":           {"B.RW1", "a.rw1"},
		"./?.RW1":         {"./B.RW1", "./a.rw1"},
		"teams/*/":        {"teams/blue/", "teams/red [1]/"},
		"teams/*/x.rw1":   {"teams/blue/x.rw1", "teams/red [1]/x.rw1"},
		"teams/r* [1]/x*": {"teams/red [1]/x.rw1"},
		"why?":            {"why?"},
		"*.db":            {"*.db"},
		"missing/*":       {"missing/*"},
		"walker":          {"walker"},
		"":                {""},
	} {
		assert.Equal(t, want, files.Expand(arg), arg)
	}
}
