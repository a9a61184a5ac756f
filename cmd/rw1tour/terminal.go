package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

// exitInterrupted is what shells report for a program that Ctrl-C ended.
const exitInterrupted = 130

// interruptible returns a context that Ctrl-C or a plain kill cancels. A second
// signal ends the program at once.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func quitInterrupted(console *cli.Console, message string) {
	console.Warn("rw1tour: " + message)
	os.Exit(exitInterrupted)
}

// progress is a bar on standard error, if that is a terminal. Errors in drawing
// it are no reason to stop playing, and are dropped.
type progress struct {
	wanted bool
	bar    *progressbar.ProgressBar
}

func newProgress() *progress {
	return &progress{wanted: term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"}
}

// show draws a bar with the time left, or only a count if total is -1.
func (p *progress) show(label string, done, total int64) {
	if !p.wanted {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(total > 0),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
	} else if total < 0 {
		p.bar.Describe(label)
	}
	_ = p.bar.Set64(done)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
