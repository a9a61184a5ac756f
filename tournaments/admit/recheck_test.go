package admit_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// heapFS notes the live memory whenever one of its files is opened.
type heapFS struct {
	fs.FS
	name string
	live *int
}

func (h heapFS) Open(name string) (fs.File, error) {
	if name == h.name {
		*h.live = liveBytes()
	}
	return h.FS.Open(name)
}

func liveBytes() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc)
}

// All the teams share a helper, and each shares another robot with the next.
func TestCheckingKeepsAProgramOnlyUntilItsLastTeam(t *testing.T) {
	const teams = 40
	f := files{"helper.rw1": robot(0)}
	for i := range teams + 1 {
		f[fmt.Sprintf("r%d.rw1", i)] = longRobot(2) + fmt.Sprint("// ", i)
		f[fmt.Sprintf("%d.txt", i)] = fmt.Sprintf("helper r%d r%d", i, i+1)
	}
	var atLastTeam int
	folder := &load.Folder{FS: heapFS{f.fs(), fmt.Sprintf("r%d.rw1", teams), &atLastTeam}}
	reader := newReader()
	reader.Loader.Jobs = 1
	var entries []*admit.Entry
	for i := range teams {
		entries = append(entries, reader.List(folder.File(fmt.Sprintf("%d.txt", i))))
	}

	empty := liveBytes()
	program := compile(t, longRobot(2))
	before := liveBytes()
	for _, receipt := range reader.CheckEntries(entries) {
		require.Empty(t, receipt.Problems)
	}
	require.Positive(t, atLastTeam)
	assert.Less(t, atLastTeam-before, teams/3*(before-empty))
	runtime.KeepAlive(program)
}
