package cli

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
)

// version is set by the linker in release builds.
var version string

// errAnswered ends a run that only asked for help, the version or a completion script.
var errAnswered = errors.New("answered")

// NewProgram makes a command the root of a program. It adds --help, --version and
// --completion, and makes the names of commands and options the same in any letter
// case. A command's Long is its help up to the options, usage lines included.
func NewProgram(program *cobra.Command) *cobra.Command {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // or cobra would refuse a double click on Windows

	program.SilenceErrors, program.SilenceUsage = true, true
	program.CompletionOptions.DisableDefaultCmd = true
	program.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	program.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	program.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	program.SetHelpFunc(func(command *cobra.Command, _ []string) { writeHelp(command) })
	program.PersistentPreRunE = func(command *cobra.Command, _ []string) error { return Answer(command) }

	common := program.PersistentFlags()
	common.SortFlags = false
	common.BoolP("help", "h", false, "show this help")
	common.Bool("version", false, "show the version")
	common.String("completion", "", "print the completion script for `SHELL`: bash, zsh, fish or powershell")
	CompleteWords(program, "completion", "bash", "zsh", "fish", "powershell")
	return program
}

// Answer serves --help, --version and --completion, and then returns an error that
// ends the program with success. Only a command that parses its own flags calls it.
func Answer(command *cobra.Command) error {
	flags := command.Flags()
	wantsHelp, _ := flags.GetBool("help") // a hidden command of cobra's has none of these
	wantsVersion, _ := flags.GetBool("version")
	shell, _ := flags.GetString("completion")
	switch {
	case wantsHelp:
		writeHelp(command)
	case wantsVersion:
		fmt.Fprintf(command.OutOrStdout(), "%s %s (rules version %d)\n", command.Root().Name(), releaseName(), arena.RulesVersion)
	case shell != "":
		if err := writeCompletion(command.Root(), shell); err != nil {
			return err
		}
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

// execute prepares a command line for cobra, and runs it.
func execute(program *cobra.Command, args []string) error {
	if len(args) > 1 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd) {
		args = prepareCompletion(program, args)
	} else if command, _, err := program.Find(args); err == nil && !command.DisableFlagParsing {
		if err := checkValues(command, args); err != nil {
			return err
		}
		args = slices.DeleteFunc(args, func(arg string) bool { return isSwitch(command, arg) })
	}
	program.SetArgs(args)
	if err := program.Execute(); !errors.Is(err, errAnswered) {
		return err
	}
	return nil
}

// switchesKey is the annotation that lists a command's switches.
const switchesKey = "switches"

// AcceptSwitches lets a command take the original's -gr, -dm and -f2, which pflag
// would misread as runs of one-letter options. They are offered by completion, and
// left out of what cobra parses.
func AcceptSwitches(command *cobra.Command) {
	command.Annotations = map[string]string{switchesKey: "-gr -dm -f2"}
}

func switchesOf(command *cobra.Command) []string {
	return strings.Fields(command.Annotations[switchesKey])
}

func isSwitch(command *cobra.Command, word string) bool {
	return slices.Contains(switchesOf(command), strings.ToLower(word))
}
