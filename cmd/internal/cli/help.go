package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
)

// helpColumns is the width of an option's description.
const helpColumns = 74

// version is set by the linker in release builds.
var version string

var commonFlags = []string{"help", "version", "completion"}

// AddCommonFlags adds --help, --version and --completion, which every program has.
func AddCommonFlags(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.BoolP("help", "h", false, "show this help")
	flags.Bool("version", false, "show the version")
	flags.String("completion", "", "print the completion script for `SHELL`: bash, zsh, fish or powershell")
	CompleteWords(flags, "completion", "bash", "zsh", "fish", "powershell")
}

// Help is what a program or one of its commands says of itself.
type Help struct {
	Program         string
	Usage, Examples string // they stand above and below the options
	Flags           *pflag.FlagSet
}

// errAnswered ends a run with success.
var errAnswered = errors.New("answered")

// Answer serves the first of the common options that is set, and then returns an
// error that makes [Main] exit with success. If none is set, it returns nil.
func (h Help) Answer(out io.Writer, writeScript func(shell string) error) error {
	value := func(name string) string { return h.Flags.Lookup(name).Value.String() }
	switch {
	case value("help") == "true":
		h.Write(out)
	case value("version") == "true":
		fmt.Fprintf(out, "%s %s (rules version %d)\n", h.Program, releaseName(), arena.RulesVersion)
	case value("completion") != "":
		return cmp.Or(writeScript(value("completion")), errAnswered)
	default:
		return nil
	}
	return errAnswered
}

func releaseName() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "devel"
}

// Write prints the help.
func (h Help) Write(out io.Writer) {
	fmt.Fprintf(out, "%s\n\nOptions:\n", strings.TrimSpace(h.Usage))
	h.optionTable().Write(out)
	fmt.Fprintf(out, "\nExamples:\n%s\n", strings.Trim(h.Examples, "\n"))
}

// optionTable lists the program's own options in the order they were added, and then the common ones.
func (h Help) optionTable() *Table {
	var own, common []*pflag.Flag
	h.Flags.SortFlags = false
	h.Flags.VisitAll(func(flag *pflag.Flag) {
		switch {
		case flag.Hidden:
		case slices.Contains(commonFlags, flag.Name):
			common = append(common, flag)
		default:
			own = append(own, flag)
		}
	})
	table := NewTable("l")
	for _, flag := range slices.Concat(own, common) {
		heading, usage := describeOption(flag)
		for _, line := range wrap(usage, helpColumns) {
			table.Add("  "+heading, line)
			heading = ""
		}
	}
	return table
}

func describeOption(flag *pflag.Flag) (heading, usage string) {
	value, usage := pflag.UnquoteUsage(flag)
	heading = "--" + flag.Name
	if flag.Shorthand != "" {
		heading = "-" + flag.Shorthand + ", " + heading
	}
	switch {
	case TakesValue(flag):
		heading += " " + value
	case flag.NoOptDefVal != "true":
		heading += "[=" + value + "]"
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) && !strings.Contains(usage, "(default") {
		usage += " (default " + flag.DefValue + ")"
	}
	return heading, usage
}

func wrap(text string, columns int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(" ")+len(word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
