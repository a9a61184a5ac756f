// Rw1comp compiles robots of Robot Warfare 1.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/lang/lsp"
	"github.com/rw1g/rw1/vm"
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

func main() { cli.Main("rw1comp", run) }

// compiler is one run of rw1comp.
type compiler struct {
	loader                    load.Loader
	output, newRobot          string
	check, list, strip, serve bool
}

// robot is a compiled file.
type robot struct {
	file    load.File
	program *vm.Program
}

func run(console *cli.Console, args []string) error {
	c := compiler{loader: load.Loader{Warn: console.Warn}}
	flags := cli.NewFlags("rw1comp", usage, examples)
	flags.StringVarP(&c.output, "output", "o", "", "write to `PATH`: a file for one robot, or a folder")
	flags.BoolVar(&c.check, "check", false, "only report errors and warnings")
	flags.BoolVar(&c.list, "list", false, "print the bytecode and its cost beside the source; writes a file only with -o")
	flags.BoolVar(&c.strip, "strip", false, "leave the source text out")
	flags.StringVar(&c.newRobot, "new", "", "write a robot to start from as `NAME`.rw1")
	flags.BoolVar(&c.serve, "lsp", false, "be an editor's language server, on standard input and output")
	// Some editors add this to a server's command line unasked.
	flags.Bool("stdio", false, "")
	flags.Lookup("stdio").Hidden = true
	c.loader.AddFlags(flags.FlagSet)
	if err := flags.Parse(args); err != nil {
		return err
	}
	compiles := flags.NArg() > 0 || c.check || c.list || c.strip || c.output != ""
	switch starts := flags.Changed("new"); {
	case flags.Asked():
		return flags.Answer(console.Out)
	case starts && (compiles || c.serve):
		return cli.Usagef("--new takes one name and nothing else")
	case starts:
		return c.writeStarter(console.Out, c.newRobot)
	case c.serve && compiles:
		return cli.Usagef("--lsp gets its robots from the editor, and writes no files")
	case c.serve:
		return lsp.Serve(os.Stdin, os.Stdout, lsp.Options{Defines: c.loader.Options.Defines, Strict: c.loader.Options.Strict})
	case flags.NArg() == 0:
		return cli.Usagef("name at least one robot")
	case c.check && c.output != "":
		return cli.Usagef("--check writes nothing, so it cannot go with -o")
	case flags.NArg() > 1 && c.output != "" && !isFolder(c.output):
		return cli.Usagef("with several robots, -o must name a folder that exists")
	}
	return c.build(console, flags.Args())
}

func (c *compiler) build(console *cli.Console, names []string) error {
	robots, err := c.compile(names)
	if err != nil {
		return err
	}
	if c.list {
		writeListings(console.Out, robots)
	}
	if c.check || c.list && c.output == "" {
		return nil
	}
	return c.write(robots)
}

func (c *compiler) compile(names []string) ([]robot, error) {
	var robots []robot
	var problems []error
	for _, name := range names {
		file, err := load.FindRobot(name)
		var program *vm.Program
		if err == nil {
			program, err = c.loader.Robot(file)
		}
		robots, problems = append(robots, robot{file, program}), append(problems, err)
	}
	return robots, errors.Join(problems...)
}

func (c *compiler) write(robots []robot) error {
	var outputs []files.Output
	sourceOf := map[string]load.File{}
	for _, r := range robots {
		path := c.outputPath(r.file)
		if other, taken := sourceOf[path]; taken && other != r.file {
			return fmt.Errorf("%v and %v would both be written to %s", other, r.file, path)
		}
		sourceOf[path] = r.file
		if c.strip {
			r.program = r.program.Strip()
		}
		outputs = append(outputs, files.Output{Path: path, Kind: files.CompiledRobot, Data: r.program.Encode()})
	}
	return c.loader.Write(outputs...)
}

func (c *compiler) outputPath(source load.File) string {
	extension := filepath.Ext(source.Base())
	name := strings.TrimSuffix(source.Base(), extension) + ".rw0"
	switch {
	case isFolder(c.output):
		return filepath.Join(c.output, name)
	case c.output != "":
		return c.output
	case source.Bundled():
		return name
	}
	return source.Beside(name).String()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
