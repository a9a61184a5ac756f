//go:build (window || windows) && !js

package viewer

import "context"

// watch brings the reports of a battle's Watch to the window's goroutine. Each has its own
// channels, so that a late report is never taken for one about another battle.
// The zero watch reports nothing.
type watch struct {
	saved  chan struct{}
	failed chan error
	cancel context.CancelFunc
}

// follow watches the sources of a battle, if it has any, in place of the last one's.
func (w *watch) follow(battle Battle) {
	w.stop()
	if battle.Watch == nil {
		return
	}
	saved, failed := make(chan struct{}, 1), make(chan error, 1)
	ctx, cancel := context.WithCancel(context.Background())
	*w = watch{saved, failed, cancel}
	battle.Watch(ctx, func(err error) {
		if err == nil {
			offer(saved, struct{}{})
		} else {
			offer(failed, err)
		}
	})
}

func (w *watch) stop() {
	if w.cancel != nil {
		w.cancel()
	}
	*w = watch{}
}

// offer sends a value unless one is waiting already.
func offer[Value any](to chan<- Value, value Value) {
	select {
	case to <- value:
	default:
	}
}
