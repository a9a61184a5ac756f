package control

import (
	"slices"

	"github.com/rw1g/rw1/arena/viewer/internal/layout"
)

// Binding ties keys to a command. Keys are named by their place on a US
// keyboard, so they work the same in any layout.
type Binding struct {
	Command layout.Command
	Keys    []string
	Label   string // of the keys, for people
	Meaning string // empty for a binding that the one before it explains
}

// Bindings are all the keys, in the order of the help.
var Bindings = []Binding{
	{layout.Play, []string{"Space"}, "Space", "Play or pause"},
	{layout.PlayBackwards, []string{"Shift+Space", "Backspace"}, "Backspace", "Play backwards"},
	{layout.StepForward, []string{"ArrowRight", "Period"}, "→", "One tick forward"},
	{layout.StepBack, []string{"ArrowLeft", "Comma"}, "←", "One tick back"},
	{layout.SkipForward, []string{"Shift+ArrowRight"}, "Shift ← →", "Ten ticks"},
	{layout.SkipBack, []string{"Shift+ArrowLeft"}, "", ""},
	{layout.Faster, []string{"ArrowUp"}, "↑", "Faster"},
	{layout.Slower, []string{"ArrowDown"}, "↓", "Slower"},
	{layout.NextEvent, []string{"N"}, "N", "Next hit or death"},
	{layout.PreviousEvent, []string{"P", "Shift+N"}, "P", "Previous hit or death"},
	{layout.ToStart, []string{"Home"}, "Home", "To the start"},
	{layout.ToEnd, []string{"End"}, "End", "To the end"},
	{layout.ZoomIn, []string{"Equal", "NumpadAdd"}, "+", "Zoom in"},
	{layout.ZoomOut, []string{"Minus", "NumpadSubtract"}, "−", "Zoom out"},
	{layout.ZoomToFit, []string{"Digit0", "Numpad0"}, "0", "Whole field"},
	{layout.PanUp, []string{"W"}, "W A S D", "Pan"},
	{layout.PanLeft, []string{"A"}, "", ""},
	{layout.PanDown, []string{"S"}, "", ""},
	{layout.PanRight, []string{"D"}, "", ""},
	{layout.NextRobot, []string{"Enter", "Tab"}, "Enter", "Debug the next robot"},
	{layout.PreviousRobot, []string{"Shift+Enter", "Shift+Tab"}, "", ""},
	{layout.Follow, []string{"F"}, "F", "Follow that robot"},
	{layout.NextBreakpoint, []string{"B"}, "B", "Run to a breakpoint"},
	{layout.PreviousBreakpoint, []string{"Shift+B", "V"}, "Shift B", "Run back to a breakpoint"},
	{layout.PageUp, []string{"PageUp"}, "PgUp PgDn", "Scroll the source"},
	{layout.PageDown, []string{"PageDown"}, "", ""},
	{layout.NextTab, []string{"T"}, "T", "Log, faults, stack, mail, tick"},
	{layout.Recompile, []string{"R"}, "R", "Recompile, at this tick"},
	{layout.Dismiss, []string{"Escape"}, "Esc", "Close what is open"},
	{layout.Help, []string{"H", "Slash", "F1"}, "H", "Help"},
}

// commandFor ignores Shift on a key that has no other meaning with it.
func commandFor(key string, shift bool) layout.Command {
	names := []string{key}
	if shift {
		names = []string{"Shift+" + key, key}
	}
	for _, name := range names {
		if i := slices.IndexFunc(Bindings, func(b Binding) bool { return slices.Contains(b.Keys, name) }); i >= 0 {
			return Bindings[i].Command
		}
	}
	return layout.NoCommand
}
