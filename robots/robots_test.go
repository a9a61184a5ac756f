package robots_test

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/vm"
)

// bundled returns the names of the files that match a pattern, in any folder.
func bundled(t *testing.T, pattern string) []string {
	t.Helper()
	top, err := fs.Glob(robots.FS, pattern)
	require.NoError(t, err)
	below, err := fs.Glob(robots.FS, "*/"+pattern)
	require.NoError(t, err)
	require.NotEmpty(t, below)
	return append(top, below...)
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := robots.FS.ReadFile(name)
	require.NoError(t, err)
	return data
}

func compile(t *testing.T, name string) *vm.Program {
	t.Helper()
	folder, err := fs.Sub(robots.FS, path.Dir(name))
	require.NoError(t, err)
	program, _, err := lang.Compile(name, read(t, name), lang.Options{Folder: folder, Strict: true})
	require.NoError(t, err)
	return program
}

func TestEveryFileHasADescriptionAndANameOfItsOwn(t *testing.T) {
	description := regexp.MustCompile(`^(%|//) [A-Z].*\.\r?\n`)
	owners := map[string]string{}
	for _, name := range bundled(t, "*.*") {
		assert.Regexp(t, description, string(read(t, name)), name)
		assert.Empty(t, owners[path.Base(name)], name)
		owners[path.Base(name)] = name
	}
}

func TestEveryRobotCompilesCleanlyAndHasItsOwnLooks(t *testing.T) {
	images, colours := map[[8][8]uint8]string{}, map[uint32]string{}
	for _, name := range bundled(t, "*.rw1") {
		header := compile(t, name).Bytecode().Header
		if strings.HasPrefix(name, "examples/") {
			continue
		}
		assert.True(t, header.HasImage && header.HasColor, name)
		assert.Empty(t, images[header.Image], name)
		assert.Empty(t, colours[header.Color], name)
		images[header.Image], colours[header.Color] = name, name
	}
}

func TestLadderUsesEveryCommand(t *testing.T) {
	names, err := fs.Glob(robots.FS, "ladder/*.rw1")
	require.NoError(t, err)
	used := map[vm.Op]bool{}
	for _, name := range names {
		for _, instruction := range compile(t, name).Bytecode().Code {
			used[instruction.Op] = true
		}
	}
	for _, op := range []vm.Op{
		vm.OpMove, vm.OpIfEqual, vm.OpGoto, vm.OpCall, vm.OpReturn, vm.OpPop, vm.OpDeclare,
		vm.OpShot, vm.OpLeft, vm.OpRight, vm.OpStep, vm.OpAct, vm.OpRadar, vm.OpSpy, vm.OpSay,
		vm.OpTest, vm.OpSend, vm.OpReceive, vm.OpPrint, vm.OpDump,
	} {
		assert.True(t, used[op], op.String())
	}
}

func TestMapsAreTheSameForBothTeams(t *testing.T) {
	const team = 5
	for _, name := range bundled(t, "*.map") {
		field, err := arena.ParseMap(name, string(read(t, name)))
		require.NoError(t, err)
		for i, thing := range field.Cells {
			require.Equal(t, field.Cells[len(field.Cells)-1-i], thing, "%s: cell %d", name, i)
		}
		require.Len(t, field.Starts, 2*team, name)
		for i, start := range field.Starts[:team] {
			start.Column, start.Row = field.Width-1-start.Column, field.Height-1-start.Row
			start.Facing = (start.Facing + 2) % 4
			assert.Equal(t, start, field.Starts[team+i], name)
		}
	}
}
