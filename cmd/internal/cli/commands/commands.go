// Package commands runs a program on cobra, which supplies sub-commands and shell
// completion. It is apart from package cli because rw1view must be able to run
// before cobra is initialised; see nodisplay.go there.
package commands

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

// Main runs a program and exits with its code. It adds the common options of
// [cli.AddCommonFlags], and makes the names of commands and options the same in any
// letter case. A command's Long is its help up to the options, usage lines included.
func Main(name string, newProgram func(*cli.Console) *cobra.Command) {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cli.Main(name, func(console *cli.Console, args []string) error {
		program := newProgram(console)
		cli.AddCommonFlags(program.PersistentFlags())
		return execute(console, program, args)
	})
}

func execute(console *cli.Console, program *cobra.Command, args []string) error {
	cobra.MousetrapHelpText = "" // or cobra would refuse a double click on Windows
	program.SetOut(console.Out)
	program.SilenceErrors, program.SilenceUsage = true, true
	program.CompletionOptions.DisableDefaultCmd = true
	program.SetGlobalNormalizationFunc(cli.IgnoreCase)
	program.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return cli.Usagef("%w", err) })
	program.SetHelpFunc(func(command *cobra.Command, _ []string) { helpOf(command).Write(console.Out) })
	if cli.IsCompletionRequest(args) {
		program.SetArgs(prepareCompletion(program, args))
		return program.Execute()
	}

	program.PersistentPreRunE = func(command *cobra.Command, _ []string) error { return Answer(command) }
	if command, _, err := program.Find(args); err == nil && !command.DisableFlagParsing {
		if err := cli.CheckValues(command.Flags(), args); err != nil {
			return err
		}
		args = slices.DeleteFunc(args, func(arg string) bool { return acceptsSwitches(command) && cli.IsSwitch(arg) })
	}
	program.SetArgs(args)
	return program.Execute()
}

// Answer is [cli.Help.Answer] for a command. Only one that parses its own flags calls it.
func Answer(command *cobra.Command) error {
	return helpOf(command).Answer(command.OutOrStdout(), func(shell string) error { return writeScript(command.Root(), shell) })
}

// helpOf stands in for cobra's help, which would show every switch as --json[=true|false].
func helpOf(command *cobra.Command) cli.Help {
	var usage strings.Builder
	usage.WriteString(command.Long)
	if command.HasAvailableSubCommands() {
		usage.WriteString("\n\nCommands:\n")
		table := cli.NewTable("l")
		for _, sub := range command.Commands() {
			if sub.IsAvailableCommand() {
				table.Add("  "+sub.Name(), sub.Short)
			}
		}
		table.Write(&usage)
	}
	flags := command.Flags()
	flags.AddFlagSet(command.Root().PersistentFlags())
	return cli.Help{Program: command.Root().Name(), Usage: usage.String(), Examples: command.Example, Flags: flags}
}

// switchesKey is the annotation of a command that takes the original's switches.
const switchesKey = "switches"

// AcceptSwitches lets a command take [cli.Switches], which pflag would misread as
// runs of one-letter options. Completion offers them, and cobra does not see them.
func AcceptSwitches(command *cobra.Command) {
	command.Annotations = map[string]string{switchesKey: "true"}
}

func acceptsSwitches(command *cobra.Command) bool { return command.Annotations[switchesKey] != "" }
