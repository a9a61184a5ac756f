package control

import (
	"slices"

	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// HelpEntry explains one input: a key or a gesture by its Label, or else a Button.
type HelpEntry struct {
	Label   string
	Button  layout.Command
	Meaning string
}

// Help lists the input that works where the viewer runs.
func (c *Controller) Help() []HelpEntry {
	if c.Model.Host.Touch {
		return slices.Concat(gestureHelp(c.Model), c.buttonHelp())
	}
	return slices.Concat(keyHelp(c.Model), mouseHelp(c.Model))
}

func keyHelp(m *model.Model) (entries []HelpEntry) {
	for _, binding := range Bindings {
		entry := HelpEntry{Label: binding.Label, Meaning: binding.Meaning}
		switch {
		case binding.Meaning == "",
			binding.Command == layout.Recompile && !m.CanRecompile(),
			binding.Command == layout.PageUp && m.HasEditor():
			continue
		case binding.Command == layout.Dismiss && m.Host.Kind == model.FramedPage:
			entry.Meaning = "Close, or leave the player"
		}
		entries = append(entries, entry)
	}
	if m.Host.Kind == model.Window {
		entries = append(entries, HelpEntry{Label: "F11", Meaning: "Full screen"}, HelpEntry{Label: "Ctrl Q", Meaning: "Quit"})
	}
	return entries
}

func clickHelp(m *model.Model, verb string) []HelpEntry {
	entries := []HelpEntry{{Label: verb + " a robot", Meaning: "Debug it"}}
	if !m.HasEditor() {
		entries = append(entries, HelpEntry{Label: verb + " a line", Meaning: "Set or clear a breakpoint"})
	}
	return append(entries,
		HelpEntry{Label: verb + " an array", Meaning: "Fold or unfold it"},
		HelpEntry{Label: "Drag", Meaning: "Move in time, pan or scroll"})
}

func mouseHelp(m *model.Model) []HelpEntry {
	entries := append(clickHelp(m, "Click"), HelpEntry{Label: "Wheel", Meaning: "Zoom, scroll or step"})
	switch {
	case !m.Host.Drops || m.HasEditor():
	case m.Host.Kind == model.Window:
		entries = append(entries, HelpEntry{Label: "Drop files", Meaning: "Open robots, lists or a replay"})
	default:
		entries = append(entries, HelpEntry{Label: "Drop a replay", Meaning: "Open it"})
	}
	if m.Host.Watching {
		entries = append(entries, HelpEntry{Label: "Save a source", Meaning: "Recompile, at this tick"})
	}
	return entries
}

func gestureHelp(m *model.Model) []HelpEntry {
	return append(clickHelp(m, "Tap"),
		HelpEntry{Label: "Pinch", Meaning: "Zoom the field"},
		HelpEntry{Label: "Hold a row", Meaning: "Read all of it"})
}

// buttonHelp stands in for the tooltips, which a finger cannot see without pressing the button.
func (c *Controller) buttonHelp() (entries []HelpEntry) {
	for _, binding := range Bindings {
		isShown := slices.ContainsFunc(c.Layout.Buttons, func(b layout.Button) bool { return b.Command == binding.Command })
		if isShown && binding.Command != layout.Help {
			entries = append(entries, HelpEntry{Button: binding.Command, Meaning: binding.Meaning})
		}
	}
	return entries
}
