//go:build unix

package playground

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

var overEditor, overViewer = image.Pt(300, 300), image.Pt(900, 400)

func TestFilesComeInByDropAndGoOutAsAZip(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.awaitViewer("")
	source := "ROBOT \"Боевой робот ученика\"\r\nAUTHOR \"A\"\r\nSTART:\r\nRADAR 6\r\nEND\r\n"
	saved, err := charmap.Windows1251.NewEncoder().Bytes([]byte(source))
	require.NoError(t, err)
	robot := writeFile(t, "ёж.rw1", saved)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(robot), "team.txt"), []byte("ёж.rw1\nёж.rw1\n"), 0o666))

	a.Drop(overEditor, filepath.Dir(robot))
	a.answer("Edit as a new team")
	a.awaitText(shownEditor, "Боевой робот ученика")
	a.awaitText("#outcome", "Your team loses at tick 5.")

	zip := a.Download("#download")
	data, err := os.ReadFile(zip)
	require.NoError(t, err)
	reader := admit.Reader{Loader: new(load.Loader), Deathmatch: true}
	entry := reader.Enter(admit.Upload("ann", map[string][]byte{filepath.Base(zip): data}))[0]
	require.Empty(t, entry.Problems)
	require.Len(t, entry.Team.Robots, 2)
	assert.Equal(t, "Боевой робот ученика", entry.Team.Robots[0].Name())

	a.Drag(overViewer, zip)
	a.Await("!drop.hidden")
	a.Drop(overEditor, zip) // the frame can be hit until the cover has been painted
	a.answer("Fight against it")
	a.awaitText("#outcome", "It is a draw at tick 5.")

	a.Drop(overEditor, writeFile(t, "bad.map", []byte("..\n.?\n")))
	a.answer("Fight on it")
	a.awaitText("#problems", "bad.map:2")
	a.Drop(overEditor, writeFile(t, "cut.zip", data[:len(data)/2]))
	a.awaitText("#notices", "The files cannot be opened")
}

func TestFilesAreAddedRenamedAndDeleted(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.rewrite("ROBOT \"A\"\nSTART:\n+spend.rwi\nEND\n")
	a.awaitText("#problems", "spend.rwi")
	a.click("#new-file", "")
	a.press("spent.rwi\r")
	a.awaitText("#tabs [aria-selected=true]", "spent.rwi")
	a.rewrite("RADAR 6\n")

	a.click("#edit-file", "")
	a.press("spend.rwi\r")
	a.awaitText("#outcome", "Your team loses at tick 5.")
	a.awaitNo("#problems .error")

	a.click("#edit-file", "")
	a.answer("Delete the file")
	a.answer("Delete")
	a.awaitText("#problems", "spend.rwi")
	assert.Equal(t, []string{"mine.rw1", "team.txt"}, a.texts("#tabs button"))
}

func TestADroppedFolderOfIncludesKeepsItsName(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.rewrite("ROBOT \"A\"\nSTART:\ncount = 6\n+lib/spend.rwi\nEND\n")
	lib := filepath.Join(t.TempDir(), "lib")
	require.NoError(t, os.CopyFS(lib, fstest.MapFS{"spend.rwi": {Data: []byte("RADAR count\n")}}))
	a.Drop(overEditor, lib)
	a.answer("Add to my team")
	a.awaitText("#outcome", "Your team loses at tick 10.")

	a.click(shownEditor+".token-variable", "count")
	a.press(kb.F2)
	a.Await(`document.activeElement.value === "count"`)
	a.press("kind\r")
	a.awaitText("#notices", "The name was changed in other files too.")
	a.click("#tabs button", "lib/spend.rwi")
	a.awaitText(shownEditor, "RADAR kind")
}
