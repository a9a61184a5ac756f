package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

// Complete serves --completion, or a shell's request, for a program that otherwise
// does not run on cobra and takes the original's switches.
func Complete(console *cli.Console, help cli.Help, files cli.Files, args []string) error {
	program := &cobra.Command{Use: help.Program, Run: func(*cobra.Command, []string) {}}
	program.Flags().AddFlagSet(help.Flags)
	AcceptSwitches(program)
	CompleteArguments(program, files)
	return execute(console, program, args)
}

// bareBash replaces the one function of cobra's script that needs the package
// bash-completion. The script calls it only where that is missing or too old.
const bareBash = `
__%s_init_completion() {
    local line=${COMP_LINE:0:COMP_POINT}
    read -r -a words <<<"$line"
    [[ $line == *' ' ]] && words+=('')
    COMPREPLY=() cword=$((${#words[@]} - 1)) cur=${words[${#words[@]} - 1]}
}
`

func writeScript(program *cobra.Command, shell string) error {
	out := program.OutOrStdout()
	switch strings.ToLower(shell) {
	case "bash":
		err := program.GenBashCompletionV2(out, true)
		fmt.Fprintf(out, bareBash, program.Name())
		return err
	case "zsh":
		return program.GenZshCompletion(out)
	case "fish":
		return program.GenFishCompletion(out, true)
	case "powershell", "pwsh":
		return program.GenPowerShellCompletionWithDesc(out)
	}
	return cli.Usagef("--completion knows bash, zsh, fish and powershell, not %q", shell)
}

// prepareCompletion readies a program for a shell's request, whose last word is the
// one being completed, and rewrites the request so that cobra can parse it.
func prepareCompletion(program *cobra.Command, request []string) []string {
	before, last := request[1:len(request)-1], request[len(request)-1]
	command, _, err := program.Find(before)
	if err != nil {
		return request
	}
	program.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	helpOf(command).Flags.VisitAll(func(flag *pflag.Flag) { completeValue(command, flag) })
	// Cobra completes an option's value only if it parses flags, and lets a command
	// offer its switches beside the options only if it does not.
	command.DisableFlagParsing = strings.HasPrefix(last, "-") && !strings.Contains(last, "=")
	before = slices.DeleteFunc(slices.Clone(before), func(word string) bool {
		return len(word) > len("-o") && word[0] == '-' && word[1] != '-' // such as -gr and -10/50
	})
	return slices.Concat(request[:1], before, []string{last})
}

func completeValue(command *cobra.Command, flag *pflag.Flag) {
	complete := func(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return offer(cli.CompleteValue(flag, prefix), cli.IsPath(flag))
	}
	_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // which fails only for an unknown or repeated name
}

// CompleteArguments has completion offer files as a command's arguments.
func CompleteArguments(command *cobra.Command, files cli.Files) {
	command.ValidArgsFunction = func(command *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		switch {
		case !strings.HasPrefix(prefix, "-"):
			return offer(files.Complete(prefix), !strings.HasPrefix(prefix, "@"))
		case acceptsSwitches(command):
			return offer(cli.WithPrefix(cli.Switches, prefix), false)
		}
		return offer(nil, false)
	}
}

// offer leaves a path to the shell if no word fits, since only that understands ~ and variables.
func offer(words []string, isPath bool) ([]string, cobra.ShellCompDirective) {
	goesOn := func(word string) bool { return strings.HasSuffix(word, "/") || strings.HasSuffix(word, "=") }
	switch {
	case len(words) == 0 && isPath:
		return nil, cobra.ShellCompDirectiveDefault
	case slices.ContainsFunc(words, goesOn):
		return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
