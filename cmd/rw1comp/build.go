package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/narrate"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/vm"
)

// robot is a compiled file.
type robot struct {
	file    load.File
	program *vm.Program
}

func (c *compiler) build(names []string) error {
	robots, err := c.compile(names)
	if err != nil {
		return err
	}
	c.defines.WarnUnused(c.console.Warn)
	if c.list {
		c.writeListings(robots)
	}
	if c.check || c.list && c.output == "" {
		return nil
	}
	return c.write(robots)
}

func (c *compiler) compile(names []string) ([]robot, error) {
	robots, problems := make([]robot, len(names)), make([]error, len(names))
	var found []load.File
	for i, name := range names {
		robots[i].file, problems[i] = c.disk.Working().FindRobot(name)
		if problems[i] == nil {
			found = append(found, robots[i].file)
		}
	}
	stop := c.loader.Preload(found)
	defer stop()
	for i := range robots {
		if problems[i] == nil {
			robots[i].program, problems[i] = c.loader.Robot(robots[i].file)
		}
	}
	return robots, errors.Join(problems...)
}

func (c *compiler) writeListings(robots []robot) {
	for i, r := range robots {
		if i > 0 {
			fmt.Fprintln(c.console.Out)
		}
		fmt.Fprintf(c.console.Out, "%s: %s\n\n", cli.Printable(r.file.String()), cli.Printable(r.program.Name()))
		narrate.Listing(c.console.Out, r.program)
	}
}

func (c *compiler) write(robots []robot) error {
	var outputs []files.Output
	sourceOf := map[string]load.File{}
	targets := files.Destinations{}
	for _, r := range robots {
		target := c.outputPath(r.file)
		earlier, taken := targets.Add(target)
		if other := sourceOf[earlier]; taken && other != r.file {
			// A robot that is named by two paths is written beside itself by each.
			namedTwice := earlier != target && files.SameDestination(files.Path(other), files.Path(r.file))
			if !namedTwice {
				return fmt.Errorf("%v and %v would both be written to %s", other, r.file, target)
			}
		}
		sourceOf[target] = r.file
		if c.strip {
			r.program = r.program.Strip()
		}
		outputs = append(outputs, files.Output{Path: target, Kind: files.CompiledRobot, Data: r.program.Encode()})
	}
	return c.disk.Write(outputs...)
}

func (c *compiler) outputPath(source load.File) string {
	name := strings.TrimSuffix(path.Base(source.Name), path.Ext(source.Name)) + ".rw0"
	switch {
	case isFolder(c.output):
		return filepath.Join(c.output, name)
	case c.output != "":
		return c.output
	case source.Bundled():
		return name
	}
	return filepath.Join(filepath.Dir(files.Path(source)), name)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
