package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// ErrInterrupted is what a command wraps when Ctrl-C has stopped it.
var ErrInterrupted = errors.New("interrupted")

// Interruptible returns a context that Ctrl-C or a plain kill cancels. A second
// signal ends the program at once.
func Interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
