package saves

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

// watchText watches a path, and delivers what its file holds at each report.
func watchText(t *testing.T, path string) (*Watcher, <-chan string) {
	t.Helper()
	texts := make(chan string, 100)
	w, err := Watch(t.Context(), func(err error) {
		text, _ := os.ReadFile(path) // a file that is missing holds nothing
		if err != nil {
			text = []byte(err.Error())
		}
		texts <- string(text)
	})
	require.NoError(t, err)
	w.Add(path)
	return w, texts
}

// awaitText passes over earlier reports, since a busy machine can pause in the middle of a save.
func awaitText(t *testing.T, texts <-chan string, want string) {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case text := <-texts:
			if text == want {
				return
			}
		case <-deadline:
			require.FailNow(t, "no save was reported", "want %q", want)
		}
	}
}

func TestEachWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	for name, save := range map[string]func(t *testing.T, path, text string){
		"truncation": write,
		"rename over it": func(t *testing.T, path, text string) {
			write(t, path+".tmp", text)
			require.NoError(t, os.Rename(path+".tmp", path))
		},
		"rename to a backup": func(t *testing.T, path, text string) {
			require.NoError(t, os.Rename(path, path+"~"))
			write(t, path, text)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "mine.rw1")
			write(t, path, "first")
			_, texts := watchText(t, path)
			for _, text := range []string{"second", "third"} {
				save(t, path, text)
				awaitText(t, texts, text)
			}
		})
	}
}

func TestAFileMayAppearInAFolderThatIsMissingToo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "parts", "walk.rwi")
	_, texts := watchText(t, path)
	write(t, path, "new")
	awaitText(t, texts, "new")
}

func TestALinkIsFollowed(t *testing.T) {
	link, target := filepath.Join(t.TempDir(), "mine.rw1"), filepath.Join(t.TempDir(), "v2.rw1")
	write(t, target, "first")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	_, texts := watchText(t, link)
	write(t, target, "second")
	awaitText(t, texts, "second")
}

func TestOnlyChangesToTheWatchedFilesCount(t *testing.T) {
	folder := t.TempDir()
	w, _ := watchText(t, filepath.Join(folder, "Mine.rw1"))
	wants := func(name string, change fsnotify.Op) bool {
		return w.wants(fsnotify.Event{Name: filepath.Join(folder, name), Op: change})
	}
	assert.True(t, wants("MINE.RW1", fsnotify.Write))
	assert.False(t, wants("Mine.rw1", fsnotify.Chmod))
	assert.False(t, wants(".Mine.rw1.swp", fsnotify.Write))
	w.Clear()
	assert.False(t, wants("Mine.rw1", fsnotify.Write))
}

func TestABurstOfWritesIsOneSave(t *testing.T) {
	mine, yours := filepath.Join(t.TempDir(), "mine.rw1"), filepath.Join(t.TempDir(), "yours.rw1")
	synctest.Test(t, func(t *testing.T) {
		var reports atomic.Int32
		events := make(chan fsnotify.Event)
		wanted := map[string]fsnotify.Op{"mine.rw1": fileChanges, "yours.rw1": fileChanges}
		w := &Watcher{report: func(error) { reports.Add(1) }, wanted: wanted}
		go w.run(t.Context(), events, nil)
		reportsAfter := func(path, text string, pause time.Duration) int {
			write(t, path, text)
			events <- fsnotify.Event{Name: path, Op: fsnotify.Write}
			time.Sleep(pause)
			synctest.Wait()
			return int(reports.Load())
		}
		assert.Equal(t, 0, reportsAfter(mine, "", gapTime/2), "an empty file is half saved")
		assert.Equal(t, 0, reportsAfter(yours, "all", gapTime/2), "also when another file is saved meanwhile")
		for range 5 {
			assert.Equal(t, 0, reportsAfter(mine, "more", quietTime/2))
		}
		assert.Equal(t, 1, reportsAfter(mine, "all", quietTime))
		assert.Equal(t, 2, reportsAfter(mine, "", time.Hour), "unless it stays empty")
		assert.Equal(t, 3, reportsAfter(yours, "more", quietTime), "and then it delays no other file")
	})
}
