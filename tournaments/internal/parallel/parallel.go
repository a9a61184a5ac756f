// Package parallel shares numbered tasks among goroutines.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers returns a zero state for each job, or for each core if jobs is 0.
func Workers[W any](jobs int) []*W {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	workers := make([]*W, jobs)
	for i := range workers {
		workers[i] = new(W)
	}
	return workers
}

// Run calls work for each worker in its own goroutine, and waits for them all. The
// first error cancels the others.
func Run[W any](ctx context.Context, workers []*W, work func(context.Context, *W) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, w := range workers {
		group.Go(func() error { return work(ctx, w) })
	}
	return group.Wait()
}

// Each does the tasks from 0 to count-1, each with whichever worker is free. Tasks are
// begun in order. After an error, or once the context is cancelled, no more are begun.
func Each[W any](ctx context.Context, workers []*W, count int, do func(worker *W, task int) error) error {
	var taken atomic.Int64
	return Run(ctx, workers, func(ctx context.Context, w *W) error {
		for ctx.Err() == nil {
			task := taken.Add(1) - 1
			if task >= int64(count) {
				return nil
			}
			if err := do(w, int(task)); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}
