// Package progress shows how far a long run has come.
package progress

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Bar is drawn on standard error, if that is a terminal. Errors in drawing
// it are no reason to stop playing, and are dropped.
type Bar struct {
	wanted bool
	label  string
	bar    *progressbar.ProgressBar
}

// New returns a bar that has drawn nothing yet.
func New() *Bar {
	return &Bar{wanted: term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"}
}

// Show draws a bar with the time left, or only a count if total is -1.
func (b *Bar) Show(label string, done, total int64) {
	if !b.wanted {
		return
	}
	if b.bar == nil {
		b.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(total > 0),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
	} else if label != b.label {
		b.bar.Describe(label)
	}
	b.label = label
	_ = b.bar.Set64(done)
}

// Clear takes the bar off the screen.
func (b *Bar) Clear() {
	if b.bar != nil {
		_ = b.bar.Clear()
	}
}
