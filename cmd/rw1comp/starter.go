package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/starter"
	"github.com/rw1g/rw1/lang"
)

// writeStarter writes a new robot, named after its file.
func (c *compiler) writeStarter(path string) error {
	const extension = ".rw1"
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	file := filepath.Base(path)
	name := file[:len(file)-len(extension)]
	source := []byte(starter.Source(name,
		"rw1duel "+file+"            fight the sparring robot",
		"rw1duel "+file+" --log      see what happened",
		"rw1duel "+file+" --profile  see where the ticks went"))
	if program, _, err := lang.Compile(path, source, lang.Options{}); err != nil || name == "" || program.Name() != cli.Printable(name) {
		return cli.Usagef("%q cannot be a robot's name: give some plain text with no quotes", name)
	}
	if err := c.disk.Create(files.Output{Path: path, Kind: files.Source, Data: source}); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.console.Out, "Wrote %s. To see it fight: %s\n",
		cli.Printable(path), cli.Printable(cli.ShellCommand("rw1duel", cli.PathArgument(path))))
	return err
}
