// Package model is the viewer's state: a replay, the frame on display, and the
// debugger. It knows nothing of input, and paints nothing.
//
// A battle is deterministic, so what concerns the whole of it is found by playing it
// through once: the [History] when it is loaded, and a robot's commands and log when
// the [Debugger] opens. Running backwards, or to a breakpoint, is then a search in
// those records and a seek. The debugger offers each pane as a [List] of rows of
// text, which are made only when they are in view.
package model

import (
	"fmt"
	"strings"
	"time"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/vm"
)

// Model is one battle in the viewer.
type Model struct {
	render.Frame
	History  *History
	Debugger *Debugger // of the selected robot, or nil
	Viewport Viewport
	Notice   Notice
	Help     bool
	Host     Host

	direction   int // 1 to play, -1 to play backwards, 0 when paused
	speed       int // index into speeds
	recompile   func() (arena.Setup, error)
	breakpoints map[int][]breakpoint  // of the robots that are not selected, by number
	folded      map[string]bool       // the arrays that the user has folded or unfolded, by name
	edited      map[int][]vm.Position // see AttachEditor
	unreached   int                   // the tick to return to, while revised battles end before it
}

// Viewport is the part of the field in view. The zero Viewport shows all of it.
type Viewport struct {
	Cell   int // pixels along a cell, or 0 to fit the field
	Centre render.Spot
	Follow bool // keep the selected robot in the middle
}

// Notice is a message over the field. An error stays until it is dismissed.
type Notice struct {
	Text    string
	IsError bool
	left    time.Duration
}

// New returns a model that is paused before the first tick. Recompile may be nil.
func New(recorded *replay.Replay, recompile func() (arena.Setup, error)) (*Model, error) {
	m := &Model{speed: usualSpeed, recompile: recompile, breakpoints: map[int][]breakpoint{}, folded: map[string]bool{}}
	if err := m.Revise(recorded); err != nil {
		return nil, err
	}
	return m, nil
}

// Revise shows the battle that edited robots give. It keeps the tick, the selection and
// the breakpoints as far as it can.
func (m *Model) Revise(recorded *replay.Replay) error {
	playback, err := render.NewPlayback(recorded)
	if err != nil {
		return err
	}
	if m.Playback != nil {
		wanted := max(m.Tick(), m.unreached)
		playback.Seek(wanted)
		m.unreached = 0
		if playback.Tick() < wanted {
			m.unreached = wanted
		}
	}
	m.Playback = playback
	m.History = newHistory(playback)
	m.Phase = 1
	if m.Selected <= len(m.Robots) {
		m.debug(m.Selected)
	} else {
		m.debug(0)
	}
	return nil
}

// CanRecompile reports whether the battle has sources to go back to.
func (m *Model) CanRecompile() bool { return m.recompile != nil }

// Recompile reads the sources again, and shows the same tick of the battle that
// they give with the same seed. If they fail, the old battle stays.
func (m *Model) Recompile() {
	if m.HasEditor() {
		m.Notify("The battle follows the editor by itself")
		return
	}
	tick := m.Tick()
	if err := m.reload(); err != nil {
		m.ShowError(err)
		return
	}
	m.Pause()
	if m.Tick() < tick {
		m.Notify(fmt.Sprint("Recompiled. The battle now ends at tick ", m.Tick()))
	} else {
		m.Notify("Recompiled")
	}
}

func (m *Model) reload() error {
	if !m.CanRecompile() {
		return m.whyNoRecompile()
	}
	setup, err := m.recompile()
	if err != nil {
		return err
	}
	setup.Seed = m.Replay.Setup().Seed
	recorded, err := replay.Record(setup)
	if err != nil {
		return err
	}
	return m.Revise(recorded)
}

// Select opens the debugger on a robot, or with 0 closes it.
func (m *Model) Select(number int) {
	if number != m.Selected {
		m.debug(number)
	}
}

func (m *Model) debug(number int) {
	tab := LogTab
	if m.Debugger != nil {
		m.breakpoints[m.Selected] = m.Debugger.saveBreakpoints()
		tab = m.Debugger.Tab
	}
	m.Selected, m.Debugger = number, nil
	if number != 0 {
		m.Debugger = newDebugger(m.Playback, number, m.breakpoints[number], m.folded)
		m.Debugger.Tab = tab
		m.followEditor()
	}
}

// Notify shows a message for a few seconds.
func (m *Model) Notify(text string) { m.Notice = Notice{Text: text, left: 4 * time.Second} }

// ShowError shows an error.
func (m *Model) ShowError(err error) { m.Notice = Notice{Text: err.Error(), IsError: true} }

// Status describes the viewer in a line, for the window's title and for screen
// readers. It stays the same while the battle plays.
func (m *Model) Status() string {
	parts := []string{m.Title(), fmt.Sprintf("tick %d of %d", m.Tick(), m.Replay.Ticks())}
	if m.direction != 0 {
		parts[1] = fmt.Sprintf("playing %d ticks a second", m.direction*m.Speed())
	}
	if m.Debugger != nil {
		parts = append(parts, fmt.Sprint("robot ", m.Selected))
		if count := len(m.Debugger.breakpoints); count > 0 {
			parts = append(parts, fmt.Sprint("breakpoints: ", count))
		}
	}
	if m.Viewport.Cell != 0 {
		parts = append(parts, "zoomed")
	}
	if m.Help {
		parts = append(parts, "help")
	}
	if m.Notice.IsError {
		parts = append(parts, "error")
	}
	return strings.Join(parts, " | ")
}
