package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// helpColumns is the width of an option's description.
const helpColumns = 74

// writeHelp stands in for cobra's, which would show every switch as --json[=true|false].
func writeHelp(command *cobra.Command) {
	out := command.OutOrStdout()
	fmt.Fprintln(out, strings.TrimSpace(command.Long))
	if command.HasAvailableSubCommands() {
		fmt.Fprintln(out, "\nCommands:")
		commandTable(command).Write(out)
	}
	fmt.Fprintln(out, "\nOptions:")
	optionTable(command).Write(out)
	fmt.Fprintf(out, "\nExamples:\n%s\n", strings.Trim(command.Example, "\n"))
}

func commandTable(parent *cobra.Command) *Table {
	table := NewTable("l")
	for _, command := range parent.Commands() {
		if command.IsAvailableCommand() {
			table.Add("  "+command.Name(), command.Short)
		}
	}
	return table
}

func optionTable(command *cobra.Command) *Table {
	var own, common []*pflag.Flag
	allFlags(command).VisitAll(func(flag *pflag.Flag) {
		switch {
		case flag.Hidden:
		case command.Root().PersistentFlags().Lookup(flag.Name) != nil:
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
