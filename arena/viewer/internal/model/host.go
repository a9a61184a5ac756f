package model

import (
	"errors"
	"fmt"
)

// Host is what the viewer runs in, which decides what it can offer.
type Host struct {
	Kind     HostKind
	Touch    bool // the latest input came from a finger
	Drops    bool // files can be dropped on it
	Watching bool // saving a source recompiles it
}

// HostKind is a sort of [Host].
type HostKind int

// The kinds of host.
const (
	Window HostKind = iota
	Page
	FramedPage
)

// Greet says how to begin.
func (m *Model) Greet() {
	if m.Host.Touch {
		m.Notify("Tap a robot to debug it, or ? for help")
	} else {
		m.Notify("Click a robot to debug it. H shows the keys")
	}
}

func (m *Model) breakpointAdvice() string {
	switch {
	case m.HasEditor() && (m.Debugger == nil || m.Debugger.InEditor):
		return "Set a breakpoint in the editor first"
	case m.Host.Touch:
		return "Tap a line of source to set a breakpoint"
	}
	return "Click a robot, and then a line of its source, to set a breakpoint"
}

// whyNoRecompile also says what to do instead.
func (m *Model) whyNoRecompile() error {
	const (
		cause      = "this page has no compiler, and cannot read your files\n"
		playground = "for a page with an editor, run: rw1view --playground FILE"
	)
	switch m.Host.Kind {
	case Window:
		return errors.New("this battle has no files to recompile; for that, start rw1view with the robots")
	case Page:
		place := fmt.Sprintf("--seed %d --at %d", m.Replay.Setup().Seed, m.Tick())
		if m.Selected != 0 {
			place += fmt.Sprint(" --debug ", m.Selected)
		}
		return fmt.Errorf("%sto see an edit at this place, run: rw1view ROBOTS %s\n%s", cause, place, playground)
	}
	return errors.New(cause + playground)
}

// StopWatching says why saving a source may no longer recompile it.
func (m *Model) StopWatching(cause error) {
	m.Host.Watching = false
	m.ShowError(fmt.Errorf("the files cannot be watched, so press R after you save one: %w", cause))
}
