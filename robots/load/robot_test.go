package load_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
)

func TestIncludesComeFromTheRobotsFolder(t *testing.T) {
	folder := files{
		"team/a.rw1": "+LIB.RWI\n", "team/lib.rwi": robot, "team/climber.rw1": "+../lib.rwi\n" + robot, "lib.rwi": "SECRET",
	}.trusted()
	var loader load.Loader
	program, err := loader.Robot(folder.File("team/a.rw1"))
	require.NoError(t, err)
	assert.Equal(t, "r", program.Name())

	_, err = loader.Robot(folder.File("team/climber.rw1"))
	diagnostics, ok := errors.AsType[lang.Diagnostics](err)
	require.True(t, ok, err)
	assert.Contains(t, diagnostics[0].Message, "must be in the robot's folder or below")
}

func TestFilesThatAreNoRobots(t *testing.T) {
	team := files{"text.rw0": robot, "huge.rw1": strings.Repeat(" ", lang.MaxSourceSize+1), "list.txt": "a\nb\n"}
	for name, want := range map[string]string{
		"text.rw0": "text.rw0: not a compiled robot", "huge.rw1": "over the limit of 1 MiB",
		"list.txt": "list.txt: this is not a robot's source", "gone.rw1": "gone.rw1: file does not exist",
	} {
		_, err := new(load.Loader).Robot(team.folder().File(name))
		assert.ErrorContains(t, err, want)
	}
}

func TestAnOutdatedCompiledRobotGetsANotice(t *testing.T) {
	const source, include = "ROBOT \"r\"\n+n.rwi\nSTART: PRINT @n\nEND\n", "@n=1\n"
	compile := func(defines map[string]string, strip bool) string {
		program, _, err := lang.Compile("old.rw1", []byte(source), lang.Options{Folder: files{"n.rwi": include}.folder().FS, Defines: defines})
		require.NoError(t, err)
		if strip {
			program = program.Strip()
		}
		return string(program.Encode())
	}
	whole, stripped := compile(nil, false), compile(nil, true)
	for name, c := range map[string]struct {
		compiled, source, include string
		outdated                  bool
	}{
		"unchanged":           {whole, source, include, false},
		"unchanged, stripped": {stripped, source, include, false},
		"a new comment":       {stripped, "% note\n" + source, include, false},
		"other macros":        {compile(map[string]string{"n": "2"}, false), source, include, false},
		"new code":            {whole, strings.Replace(source, "END", "LEFT\nEND", 1), include, true},
		"a new name":          {stripped, strings.Replace(source, `"r"`, `"s"`, 1), include, true},
		"a new include":       {stripped, source, "@n=2\n", true},
		"a broken source":     {whole, "ROBOT", include, true},
	} {
		loader := newTranscript()
		program, err := loader.Robot(files{"OLD.RW0": c.compiled, "old.rw1": c.source, "n.rwi": c.include}.folder().File("OLD.RW0"))
		require.NoError(t, err, name)
		assert.Equal(t, c.compiled, string(program.Encode()), name)
		if c.outdated {
			assert.Equal(t, []string{"notice: OLD.RW0 is used, but it differs from its source old.rw1; compile that again, or name it instead"}, loader.said, name)
		} else {
			assert.Empty(t, loader.said, name)
		}
	}
}

func TestMapsAreFoundLikeRobots(t *testing.T) {
	folder := files{"team/list.txt": "--map LANE", "team/lane.map": "...\r\nstart 0 0 east\r\n", "bad.map": "..\n.x\n"}.trusted()
	var loader load.Loader
	items, err := loader.List(folder.File("team/list.txt"))
	require.NoError(t, err)
	file, err := items[0].Origin.FindMap(items[0].Value)
	require.NoError(t, err)
	field, err := loader.Map(file)
	require.NoError(t, err)
	assert.Equal(t, 3, field.Width)

	file, err = folder.FindMap("corridors")
	require.NoError(t, err)
	assert.Equal(t, load.Bundle().File("maps/corridors.map"), file)
	_, err = loader.Map(folder.File("bad.map"))
	assert.ErrorContains(t, err, "bad.map:2: column 1")
}
