// Rw1comp compiles robots of Robot Warfare 1.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/lang/lsp"
	"github.com/rw1g/rw1/robots/load"
)

const usage = `
Usage: rw1comp [OPTION]... FILE...
       rw1comp --new NAME
       rw1comp --lsp

Compiles each robot to a .rw0 file beside it. Nothing is written unless all of them compile.`

const examples = `
  rw1comp --new mine                     write mine.rw1, a robot to start from
  rw1comp mine.rw1                       write mine.rw0
  rw1comp --strip -o entry.rw0 mine.rw1  compile for a contest, without the source text
  rw1comp --check *.rw1                  only report errors and warnings
  rw1comp --list mine.rw1                see the bytecode and what each line costs`

func main() { commands.Main("rw1comp", newCommand) }

// compiler is one run of rw1comp.
type compiler struct {
	console *cli.Console
	disk    files.Disk
	loader  load.Loader
	defines *options.Defines

	output, newRobot          string
	check, list, strip, serve bool
}

func newCommand(console *cli.Console) *cobra.Command {
	c := &compiler{console: console, loader: load.Loader{Warn: console.Warn}}
	command := &cobra.Command{Use: "rw1comp", Long: usage, Example: examples, Args: cobra.ArbitraryArgs, RunE: c.run}
	commands.CompleteArguments(command, cli.Files{Extensions: []string{".rw1", ".rw0"}})
	flags := command.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "write to `PATH`: a file for one robot, or a folder")
	cli.MarkPath(flags, "output", cli.Files{Extensions: []string{".rw0"}})
	flags.BoolVar(&c.check, "check", false, "only report errors and warnings")
	flags.BoolVar(&c.list, "list", false, "print the bytecode and its cost beside the source; writes a file only with -o")
	flags.BoolVar(&c.strip, "strip", false, "leave the source text out")
	flags.StringVar(&c.newRobot, "new", "", "write a robot to start from as `NAME`.rw1")
	cli.MarkPath(flags, "new", cli.Files{})
	flags.BoolVar(&c.serve, "lsp", false, "be an editor's language server, on standard input and output")
	// Some editors add this to a server's command line unasked.
	flags.Bool("stdio", false, "")
	flags.Lookup("stdio").Hidden = true
	c.defines = options.AddCompiler(flags, &c.loader.Options)
	flags.Lookup("define").Usage = "set the macro or constant `NAME=TEXT` in every robot"
	return command
}

func (c *compiler) run(command *cobra.Command, args []string) error {
	names := files.ExpandAll(args, files.Expand)
	compiles := len(names) > 0 || c.check || c.list || c.strip || c.output != ""
	switch starts := command.Flags().Changed("new"); {
	case len(c.defines.Teams()) > 0:
		return cli.Usagef("there are no teams here, so --define takes only NAME=TEXT")
	case starts && (compiles || c.serve):
		return cli.Usagef("--new takes one name and nothing else")
	case starts:
		return c.writeStarter(c.newRobot)
	case c.serve && compiles:
		return cli.Usagef("--lsp gets its robots from the editor, and writes no files")
	case c.serve:
		return lsp.Serve(os.Stdin, os.Stdout, lsp.Options{Defines: c.loader.Options.Defines, Strict: c.loader.Options.Strict})
	case len(names) == 0:
		return cli.Usagef("name at least one robot")
	case c.check && c.output != "":
		return cli.Usagef("--check writes nothing, so it cannot go with -o")
	case len(names) > 1 && c.output != "" && !isFolder(c.output):
		return cli.Usagef("with several robots, -o must name a folder that exists")
	}
	return c.build(names)
}
