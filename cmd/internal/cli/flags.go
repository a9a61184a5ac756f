package cli

import (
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

// Flags are a program's options, with those that every program has.
type Flags struct {
	*pflag.FlagSet

	// Usage and Examples stand above and below the options in the help.
	Usage, Examples string

	// Words are what the shell offers beside the options, such as subcommands.
	Words []string

	help, version bool
	shell         string
}

// NewFlags returns --help, --version and --completion, for a program to add to.
// Option names are the same in any letter case.
func NewFlags(program, usage, examples string) *Flags {
	f := &Flags{FlagSet: pflag.NewFlagSet(program, pflag.ContinueOnError), Usage: usage, Examples: examples}
	f.SortFlags = false
	f.SetOutput(io.Discard)
	f.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	f.BoolVarP(&f.help, "help", "h", false, "show this help")
	f.BoolVar(&f.version, "version", false, "show the version")
	f.StringVar(&f.shell, "completion", "", "print the completion script for `SHELL`: bash, zsh or fish")
	return f
}

// Parse reads a command line. Its errors are usage errors.
func (f *Flags) Parse(args []string) error {
	if err := f.FlagSet.Parse(args); err != nil {
		return usageError{err}
	}
	return nil
}

// Asked reports whether the command line has --help, --version or --completion.
func (f *Flags) Asked() bool { return f.help || f.version || f.shell != "" }

// Answer prints what [Flags.Asked] found.
func (f *Flags) Answer(out io.Writer) error {
	switch {
	case f.help:
		fmt.Fprintf(out, "%s\n\nOptions:\n", strings.TrimSpace(f.Usage))
		f.writeOptions(out)
		fmt.Fprintf(out, "\nExamples:\n%s\n", strings.Trim(f.Examples, "\n"))
	case f.version:
		fmt.Fprintf(out, "%s %s (rules version %d)\n", f.program(), releaseName(), arena.RulesVersion)
	default:
		return f.writeCompletion(out)
	}
	return nil
}

// writeOptions lists the program's own options and then the common ones. The
// listing of pflag would show every switch as --json[=true|false].
func (f *Flags) writeOptions(out io.Writer) {
	const commonFlags = 3
	var flags []*pflag.Flag
	f.VisitAll(func(flag *pflag.Flag) { flags = append(flags, flag) })
	table := NewTable("l")
	for _, flag := range slices.Concat(flags[commonFlags:], flags[:commonFlags]) {
		if flag.Hidden {
			continue
		}
		heading, usage := describeOption(flag)
		for _, line := range wrap(usage, helpColumns) {
			table.Add("  "+heading, line)
			heading = ""
		}
	}
	table.Write(out)
}

func describeOption(flag *pflag.Flag) (heading, usage string) {
	value, usage := pflag.UnquoteUsage(flag)
	heading = "--" + flag.Name
	if flag.Shorthand != "" {
		heading = "-" + flag.Shorthand + ", " + heading
	}
	switch {
	case flag.NoOptDefVal == "":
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

// program returns the set's name without any subcommand.
func (f *Flags) program() string {
	program, _, _ := strings.Cut(f.Name(), " ")
	return program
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
