// Package cli gives the programs one way to start, fail, explain themselves and
// print text that came from strangers.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/rw1g/rw1/robots/load"
)

// The exit codes of all the programs.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130 // what shells report for a program that Ctrl-C ended
)

// memoryTarget is where the collector stops letting the heap double, which keeps
// input at every limit within a gigabyte.
const memoryTarget = 768 << 20

// Console is where a program writes.
type Console struct {
	// Out is standard output. It keeps its first error, which Main reports, so
	// that callers need not check each write.
	Out *bufio.Writer
	Err io.Writer
}

// Warn writes a message, of any number of lines, to standard error.
func (c *Console) Warn(message string) {
	c.Out.Flush()
	fmt.Fprintln(c.Err, printableLines(message))
}

// Main runs a program and exits with its code.
func Main(name string, run func(console *Console, args []string) error) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryTarget)
	}
	console := &Console{Out: bufio.NewWriterSize(os.Stdout, 1<<16), Err: os.Stderr}
	err := run(console, os.Args[1:])
	if flushErr := console.Out.Flush(); err == nil || errors.Is(err, errAnswered) {
		err = flushErr
	}
	if err == nil {
		os.Exit(0)
	}
	console.report(name, err)
	if _, misused := errors.AsType[usageError](err); misused {
		console.Warn("Run '" + name + " --help' for the options and examples.")
		os.Exit(exitUsage)
	}
	if errors.Is(err, ErrInterrupted) {
		os.Exit(exitInterrupted)
	}
	os.Exit(exitFailure)
}

// report prints each of several joined errors on its own. One that begins with a
// file and line goes without the program's name, as editors expect.
func (c *Console) report(name string, err error) {
	switch err := err.(type) { //nolint:errorlint // only the outermost error decides the layout
	case *load.LocatedError:
		c.Warn(err.Error())
	case interface{ Unwrap() []error }:
		for _, each := range err.Unwrap() {
			c.report(name, each)
		}
	default:
		c.Warn(name + ": " + err.Error())
	}
}

type usageError struct{ error }

// Usagef returns an error in the command line itself.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
