package lsp_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang/lsp"
)

var noDodge = map[string][]string{"a.rw1": {"10:7-12 severity 1: there is no label or procedure dodge"}}

func TestAnEditorThatWatchesFilesIsAskedTo(t *testing.T) {
	e := newEditorWith(t, object{"workspace": object{"didChangeWatchedFiles": object{"dynamicRegistration": true}}}, lsp.Options{})
	assert.Equal(t, []string{`client/registerCapability {"registrations":[{"id":"robots","method":"workspace/didChangeWatchedFiles",` +
		`"registerOptions":{"watchers":[{"globPattern":"**/*.[rR][wW][1iI]"}]}}]}`}, e.asked)
	e.open("a.rw1", robot)
	e.save("lib/moves.rwi", "")
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri("lib/moves.rwi"), "type": 2}}})
	assert.Equal(t, noDodge, e.shown)
}

func TestTheDiskIsPolledForAnEditorThatCannotWatch(t *testing.T) {
	// The clock in this test is simulated, so it waits for nothing.
	synctest.Test(t, func(t *testing.T) {
		e := newEditor(t)
		wait := func() {
			time.Sleep(time.Second)
			synctest.Wait()
		}
		e.open("a.rw1", robot)
		e.save("lib/moves.rwi", "")
		wait()
		assert.Equal(t, noDodge, e.shown)

		require.NoError(t, os.RemoveAll(e.path("lib")))
		wait()
		assert.Equal(t, []string{`1:0-14 severity 1: cannot include "lib/Moves.rwi": there is no such file in the robot's folder`}, e.shown["a.rw1"])

		e.save("lib/Moves.rwi", moves)
		wait()
		assert.Empty(t, e.shown)
		assert.Empty(t, e.asked)
	})
}

func TestARequestSeesTheDiskAsItIs(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", robot)
	e.save("lib/moves.rwi", "\n\n"+moves)
	assert.Equal(t, []string{"lib/moves.rwi 2:0-5"}, e.places("definition", "a.rw1", 10, 8))
}

func TestAnIncludeFindsARobotThatIsSavedLater(t *testing.T) {
	e := newEditor(t)
	e.save("spare.rwi", "")
	e.open("spare.rwi", "spare() { goto nowhere }")
	assert.Empty(t, e.shown)
	e.save("b.rw1", "robot \"b\"\n+spare.rwi\nmain() { call spare }")
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri("b.rw1"), "type": 1}}})
	assert.Equal(t, map[string][]string{"spare.rwi": {"0:15-22 severity 1: there is no label or procedure nowhere"}}, e.shown)
}

func TestAFileOnAnotherHostIsNotTheLocalOne(t *testing.T) {
	e := newEditor(t)
	remote := "file://server" + filepath.ToSlash(e.folder)
	e.open("a.rw1", "\n"+robot)
	e.open(remote+"/a.rw1", robot)
	assert.Equal(t, []string{"lib/moves.rwi 0:0-5"}, e.places("definition", "a.rw1", 11, 8))
	assert.Empty(t, e.places("definition", remote+"/a.rw1", 10, 8))

	e.open(remote+"/lib/Moves.rwi", "\n"+moves)
	assert.Equal(t, []string{remote + "/lib/Moves.rwi 1:0-5"}, e.places("definition", remote+"/a.rw1", 10, 8))
	assert.Empty(t, e.shown)
}
