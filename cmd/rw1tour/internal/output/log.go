package output

import (
	"log/slog"
	"os"

	"golang.org/x/term"
)

// NewLog returns a server's log, on standard error. It is JSON unless that is a terminal.
func NewLog() *slog.Logger {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		return slog.New(slog.NewTextHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewJSONHandler(os.Stderr, nil))
}
