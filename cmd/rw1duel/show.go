package main

import (
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

// watched reports whether a person is there to see the battle, and wants to.
func (p *program) watched() bool {
	return !p.duel.NoPicture && !p.outputs.JSON && !p.duel.HasReplay() && term.IsTerminal(int(os.Stdout.Fd()))
}

// show starts the viewer if the battle is watched. The result is printed by then,
// so a battle that cannot be shown is no failure.
func (p *program) show(recording *export.Recording, args []string) {
	if !p.watched() {
		p.outputs.Exports.WarnUnshown(p.console.Warn)
		return
	}
	if !watch.HasDisplay() {
		p.outputs.Exports.WarnUnshown(p.console.Warn)
		if !p.outputs.Exports.Wanted() {
			p.console.Warn("\nThere is no display to show the battle on: --html FILE saves it as a page, and -f2 hides this hint.")
		}
		return
	}
	p.console.Out.Flush()
	recorded, err := recording.Replay()
	if err == nil {
		err = watch.Show(recorded, args)
	}
	if errors.Is(err, watch.ErrNoViewer) {
		p.console.Warn("\nTo watch the battle, install rw1view with 'make install'; -f2 hides this hint.")
	} else if err != nil {
		p.console.Warn("warning: the battle was not shown: " + err.Error())
	}
}
