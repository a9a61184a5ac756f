package load

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rw1g/rw1/vm"
)

// maxAhead is the most robots that are loaded before they are asked for. It bounds
// memory, and the work that is lost if they never are.
const maxAhead = 32

// Preload announces the files that [Loader.Robot] is going to be given, in order, so
// that it can load the next few on other cores meanwhile. Results and warnings are the
// same as without it, also if some files are passed over or others come between. The
// files' folders must be safe for concurrent use.
//
// The caller must call stop, which waits for the robots that are under way, and may do
// so more than once. Until then it must not call Preload or change the Options.
func (l *Loader) Preload(files []File) (stop func()) {
	jobs := min(cmp.Or(l.Jobs, runtime.GOMAXPROCS(0)), len(files), maxAhead)
	// What is left of an allowance depends on the order of compiling.
	if jobs < 2 || l.Options.Allowance != nil {
		return func() {}
	}
	ahead := min(2*jobs, maxAhead)
	q := &queue{files: files, ahead: ahead, work: make(chan *task, ahead)}
	var workers sync.WaitGroup
	for range jobs {
		worker := &Loader{Options: l.Options, Batch: l.batch()}
		workers.Go(func() {
			for t := range q.work {
				t.run(worker)
			}
		})
	}
	l.queue = q
	return sync.OnceFunc(func() {
		q.drop(len(q.files))
		close(q.work)
		workers.Wait()
		l.queue = nil
	})
}

// queue is the announced files that have not been asked for yet.
type queue struct {
	files   []File
	started []*task // one for each of the first few files
	ahead   int
	work    chan *task
}

// task is the loading of one file. Its results can be read once done is closed.
type task struct {
	file    File
	early   bool // it was started before the file was asked for
	dropped atomic.Bool
	done    chan struct{}

	program  *vm.Program
	warnings []string
	err      error
}

// take returns the finished task of a file, and drops those of the files before it.
func (q *queue) take(file File) *task {
	if at := slices.Index(q.files, file); at >= 0 {
		q.drop(at)
		for len(q.started) < min(q.ahead, len(q.files)) {
			q.started = append(q.started, q.start(q.files[len(q.started)], true))
		}
		t := q.started[0]
		<-t.done
		q.drop(1)
		if t.program != nil || t.err != nil {
			return t
		}
	}
	t := q.start(file, false)
	<-t.done
	return t
}

func (q *queue) start(file File, early bool) *task {
	t := &task{file: file, early: early, done: make(chan struct{})}
	q.work <- t
	return t
}

// drop removes the first files.
func (q *queue) drop(count int) {
	started := min(count, len(q.started))
	for _, t := range q.started[:started] {
		t.dropped.Store(true)
	}
	q.files, q.started = q.files[count:], slices.Delete(q.started, 0, started)
}

func (t *task) run(worker *Loader) {
	defer close(t.done)
	// A pipe can be read only once, and may wait for ever, so it is left until its turn.
	if t.dropped.Load() || t.early && !t.file.isRegular() {
		return
	}
	worker.Warn = func(message string) { t.warnings = append(t.warnings, message) }
	t.program, t.err = worker.robot(t.file)
}
