// Package saves tells when the files that a battle was made of have been saved again.
//
// It watches folders and not files, since many editors save by renaming a new file
// over the old one, and since a file that is missing may appear.
package saves

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/text/unicode/norm"
)

const (
	// quietTime is the pause in writing after which a save counts as complete.
	quietTime = 100 * time.Millisecond
	// gapTime is the same for a file that is missing or empty, as it is in the middle of a save.
	gapTime = time.Second

	maxLinks = 8

	fileChanges   = fsnotify.Create | fsnotify.Write | fsnotify.Remove | fsnotify.Rename
	folderChanges = fsnotify.Remove | fsnotify.Rename
)

// Watcher watches a set of paths. It is safe for concurrent use.
type Watcher struct {
	notifier *fsnotify.Watcher
	report   func(error)
	failure  sync.Once

	mutex sync.Mutex
	// The changes that matter, by [key]. A namesake in another watched folder
	// costs no more than a needless report.
	wanted map[string]fsnotify.Op
}

// Watch returns a watcher of no paths yet, which runs until the context ends. It calls
// report with nil after each save, and once with an error if saves may go unnoticed.
func Watch(ctx context.Context, report func(error)) (*Watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{notifier: notifier, report: report, wanted: map[string]fsnotify.Op{}}
	go func() {
		defer notifier.Close()
		w.run(ctx, notifier.Events, notifier.Errors)
	}()
	return w, nil
}

func (w *Watcher) run(ctx context.Context, events <-chan fsnotify.Event, failures <-chan error) {
	var settled <-chan time.Time
	changed := map[string]bool{} // the paths, since the last report
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-events:
			if w.wants(event) {
				changed[event.Name] = true
				settled = time.After(settlingTime(changed))
			}
		case err := <-failures:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				settled = time.After(settlingTime(changed)) // a save may be among the events that were lost
			} else {
				w.fail(err)
			}
		case <-settled:
			clear(changed)
			w.report(nil)
		}
	}
}

func settlingTime(paths map[string]bool) time.Duration {
	for path := range paths {
		if info, err := os.Stat(path); err != nil || info.Size() == 0 {
			return gapTime
		}
	}
	return quietTime
}

func (w *Watcher) fail(err error) { w.failure.Do(func() { w.report(err) }) }

// Clear forgets every path.
func (w *Watcher) Clear() {
	for _, folder := range w.notifier.WatchList() {
		_ = w.notifier.Remove(folder) // it fails if the folder has gone, and its watch with it
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	clear(w.wanted)
}

// Add watches a file, which need not exist, and what it links to. No save is
// missed if the file is read afterwards. Folders, pipes and devices are ignored.
func (w *Watcher) Add(path string) {
	info, err := os.Stat(path)
	exists := err == nil
	if exists && !info.Mode().IsRegular() {
		return
	}
	for range maxLinks {
		folder, name := nearestFolder(path)
		w.want(name, fileChanges)
		w.want(filepath.Base(folder), folderChanges)
		// A search for a file also passes through folders that may not be listed.
		if err := w.notifier.Add(folder); err != nil && exists && !errors.Is(err, fs.ErrNotExist) {
			w.fail(fmt.Errorf("%s: %w", folder, err))
		}
		target, err := os.Readlink(filepath.Join(folder, name))
		if err != nil {
			return
		}
		path = target
		if !filepath.IsAbs(target) {
			path = filepath.Join(folder, target)
		}
	}
}

// nearestFolder returns the real path of the last folder on a path that exists, and the name after it.
func nearestFolder(path string) (folder, name string) {
	for {
		parent := filepath.Dir(path)
		resolved, err := filepath.EvalSymlinks(parent)
		if err == nil || parent == path {
			return resolved, filepath.Base(path)
		}
		path = parent
	}
}

func (w *Watcher) want(name string, changes fsnotify.Op) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.wanted[key(name)] |= changes
}

func (w *Watcher) wants(event fsnotify.Event) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return event.Has(w.wanted[key(filepath.Base(event.Name))])
}

// key ignores letter case and the composition of accents, as the search for a file does.
func key(name string) string { return strings.ToLower(norm.NFC.String(name)) }
