// Rw1tour plays tournaments of Robot Warfare 1, and tells whether a change made
// a team better.
package main

import (
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
)

const usage = `
Usage: rw1tour COMMAND [OPTION | ARGUMENT]...

Plays round-robin tournaments of Robot Warfare 1. 'rw1tour COMMAND --help' says more.`

const examples = `
  rw1tour run                                     the bundled league
  rw1tour run teams --rounds 100 --db league.db   a league that resumes and grows
  rw1tour check --entrants hand-ins               a receipt for each folder, zip or robot
  rw1tour run --entrants hand-ins --skip-invalid  a contest of those that are admitted
  rw1tour report --db league.db --html site       publish it
  rw1tour serve --db class.db --listen :8080      a contest that players enter in a browser
  rw1tour compare old.txt new.txt                 is my change better?
  rw1tour study mine.txt                          why do I lose?
  rw1tour tune mine.txt --against rivals          which values should my constants have?`

func main() {
	// Battles make no garbage, so collecting it sooner costs little, and lowers
	// the peak that a large league's programs and tables reach.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	commands.Main("rw1tour", newCommand)
}

func newCommand(console *cli.Console) *cobra.Command {
	program := &cobra.Command{
		Use: "rw1tour", Long: usage, Example: examples, Args: cobra.ArbitraryArgs, RunE: needCommand,
		// The options of a misspelled command should not hide the misspelling.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	program.AddCommand(newRun(console), newCheck(console), newCompare(console), newStudy(console), newTune(console), newReport(console),
		newBattles(console), newReplay(console), newMerge(console), newLeagues(console), newVerify(console), newPrune(console),
		newServe(console), newSubmit(console), newOrganiserLink(console))
	program.SetHelpCommand(&cobra.Command{Use: "help", Short: "show the help of a command", Hidden: true, RunE: help})
	return program
}

// needCommand refuses a command line that does not begin with a command.
func needCommand(program *cobra.Command, args []string) error {
	var names []string
	for _, command := range program.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	if len(args) == 0 {
		return cli.Usagef("begin with a command: %s", strings.Join(names, ", "))
	}
	word, _, _ := strings.Cut(args[0], "token=") // it may be a secret link that was meant for submit
	return cli.Usagef("there is no command %q; the commands are %s", word, strings.Join(names, ", "))
}

// help stands in for cobra's, which succeeds even for a command that does not exist.
func help(self *cobra.Command, args []string) error {
	command, _, err := self.Root().Find(args)
	if err != nil || len(args) > 0 && !command.HasParent() {
		return needCommand(self.Root(), args)
	}
	return command.Help()
}
