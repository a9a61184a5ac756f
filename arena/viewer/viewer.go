// Package viewer shows a replay in a window, with a debugger that runs both ways
// in time. In a browser, the window is the page.
//
// The window is made by Ebiten, which on Linux and macOS needs cgo and the
// system's headers. There it is built only with the tag "window"; for Windows and
// for js/wasm it always is.
package viewer

import (
	"context"
	"errors"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
)

// ErrNoWindow is what [Run] returns in a program built without a window.
var ErrNoWindow = errors.New("this program was built without a window")

// Battle is a battle to show.
type Battle struct {
	Replay *replay.Replay

	// The battle plays from the end of Tick, unless it is Paused there.
	Tick   int
	Paused bool

	// Recompile, unless nil, reads the battle's sources afresh.
	Recompile func() (arena.Setup, error)

	// Robot, unless 0, is the number of the robot on which the debugger opens.
	Robot int

	// Revised says that this is the battle on display, after an edit of its robots. The viewer
	// then keeps its tick, its selection and its view, and heeds only the Replay.
	Revised bool

	// Watch, unless nil, starts to watch the battle's sources until the context ends, and returns.
	// It calls report, from any goroutine, with nil when they should be recompiled, or with the
	// reason why they cannot be watched. Only a native window uses it.
	Watch func(ctx context.Context, report func(error))
}

// Options say what [Run] shows.
type Options struct {
	Battle Battle

	// Open, unless nil, makes a battle of the files that are dropped on a native window. If it
	// returns a Watch along with an error, it is called again whenever that reports a save.
	Open func(paths []string) (Battle, error)

	// Next, unless nil, delivers battles that replace the one on display.
	Next <-chan Battle

	// KeepPlace, unless nil, is given the user's place in the battle on display when a page is about
	// to load again, as it does when WebGL's context is lost. The first battle opens at KeptPlace,
	// unless that is empty. Only a page uses the two.
	KeepPlace func(place string)
	KeptPlace string
}

// Run shows a window until it is closed. It must be called from the main
// goroutine, and only once.
func Run(options Options) error { return run(options) }
