package program

import (
	"bufio"
	"context"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1view/internal/saves"
)

// sources are the files that a command line's battle is made of.
type sources struct {
	console *cli.Console
	args    []string
	readAt  time.Time      // when they were first read
	watcher *saves.Watcher // nil unless they are watched
}

// recompile reads the sources afresh, and from then on watches those that it has read.
func (s *sources) recompile() (arena.Setup, error) {
	if s.watcher == nil {
		return s.read(s.console, nil)
	}
	s.watcher.Clear()
	return s.read(s.console, s.watcher.Add)
}

// read starts from the command line, since an edited list can name other robots and options.
func (s *sources) read(console *cli.Console, visit func(path string)) (arena.Setup, error) {
	r := newRequest(console)
	r.duel.Disk.Visit, r.duel.Disk.Rereading = visit, true
	if err := r.duel.Parse(s.args); err != nil {
		return arena.Setup{}, err
	}
	return r.duel.Setup()
}

// watch is the Watch of a viewer.Battle.
func (s *sources) watch(ctx context.Context, report func(error)) {
	watcher, err := saves.Watch(ctx, report)
	if err != nil {
		report(err)
		return
	}
	s.watcher = watcher
	go func() {
		if s.discover() {
			report(nil)
		}
	}()
}

// discover compiles the robots only to learn which files to watch, as a battle from a
// replay has read none. It reports whether one was saved while the window was opening.
func (s *sources) discover() bool {
	var saved atomic.Bool
	silent := &cli.Console{Out: bufio.NewWriter(io.Discard), Err: io.Discard}
	_, _ = s.read(silent, func(path string) { // recompile will report what is wrong
		s.watcher.Add(path)
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && info.ModTime().After(s.readAt) && info.ModTime().Before(time.Now()) {
			saved.Store(true)
		}
	})
	return saved.Load()
}
