package load_test

import (
	"fmt"
	"io/fs"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots/load"
)

// watchedFS calls a function before it opens a file.
type watchedFS struct {
	fs.FS
	onOpen func(name string)
}

func (w watchedFS) Open(name string) (fs.File, error) {
	w.onOpen(name)
	return w.FS.Open(name)
}

func (w watchedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.FS, name) }

// numbered returns robots of which some have a warning, some an error, and some no file.
func numbered(count int) (*load.Folder, []load.File) {
	sources := files{}
	for i := range count {
		if command := [...]string{"LEFT", "unread = 1", "NONSENSE", ""}[i%4]; command != "" {
			sources[fmt.Sprint(i, ".rw1")] = fmt.Sprintf("ROBOT \"r%d\"\nSTART: %s\nEND\n", i, command)
		}
	}
	folder := sources.folder()
	var robots []load.File
	for i := range count {
		robots = append(robots, folder.File(fmt.Sprint(i, ".rw1")))
	}
	return folder, robots
}

func TestPreloadingChangesNothing(t *testing.T) {
	_, robots := numbered(60)
	said := func(jobs int) []string {
		l := newTranscript()
		l.Jobs = jobs
		defer l.Preload(robots)()
		for _, i := range []int{0, 1, 2, 3, 1, 5, 6, 4, 45, 46, 9, 49, 49, 57} {
			program, err := l.Robot(robots[i])
			l.said = append(l.said, fmt.Sprint(err))
			if err == nil {
				l.said = append(l.said, program.Name())
			}
		}
		return l.said
	}
	serial := said(1)
	assert.Contains(t, serial, "r57")
	for _, jobs := range []int{2, 3, 100} {
		assert.Equal(t, serial, said(jobs), "%d jobs", jobs)
	}
}

func TestPreloadingIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs = 3
		folder, robots := numbered(60)
		var mutex sync.Mutex
		opened, proceed := 0, make(chan struct{})
		count := func() int {
			synctest.Wait()
			mutex.Lock()
			defer mutex.Unlock()
			return opened
		}
		folder.FS = watchedFS{folder.FS, func(string) {
			mutex.Lock()
			opened++
			mutex.Unlock()
			<-proceed
		}}
		loader := load.Loader{Jobs: jobs}
		defer loader.Preload(robots)()
		loaded := make(chan error)
		go func() {
			_, err := loader.Robot(robots[0])
			loaded <- err
		}()
		assert.Equal(t, jobs, count(), "at a time")
		close(proceed)
		require.NoError(t, <-loaded)
		assert.Equal(t, 2*jobs-1, count(), "ahead, of which one is missing")
	})
}

func TestAPipeIsNotReadEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := fstest.MapFS{"first.rw1": {Data: []byte(robot)}, "pipe.rw1": {Data: []byte(robot), Mode: fs.ModeNamedPipe}}
		opened := make(chan string, 10)
		folder := &load.Folder{FS: watchedFS{memory, func(name string) { opened <- name }}}
		robots := []load.File{folder.File("first.rw1"), folder.File("pipe.rw1")}
		loader := load.Loader{Jobs: 2}
		defer loader.Preload(robots)()
		for i, file := range robots {
			_, err := loader.Robot(file)
			require.NoError(t, err)
			synctest.Wait()
			assert.Len(t, opened, i+1)
		}
	})
}

func TestARobotIsCompiledOnceUnderAnyPath(t *testing.T) {
	const source = "ROBOT \"r\"\nSTART: unread = 1\nEND\n"
	one, other := files{"a/r.rw1": source}.folder(), files{"b/r.rw1": source}.folder()
	l := newTranscript()
	first, err := l.Robot(one.File("a/r.rw1"))
	require.NoError(t, err)
	second, err := l.Robot(other.File("b/r.rw1"))
	require.NoError(t, err)
	assert.NotSame(t, first, second)
	assert.Same(t, &first.Bytecode().Code[0], &second.Bytecode().Code[0])
	require.Len(t, l.said, 2)
	assert.Contains(t, l.said[1], other.File("b/r.rw1").String()+":2:8: warning")
}
