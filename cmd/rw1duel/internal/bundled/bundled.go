// Package bundled lists the built-in robots, teams and maps, and copies them out.
package bundled

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/bundle"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/robots"
)

// List prints each file with the comment on its first line.
func List(out io.Writer) error {
	all, err := bundle.Files()
	table := cli.NewTable("l")
	table.Add("Name", "Kind", "What it is")
	for _, file := range all {
		table.Add(file.Name, string(file.Kind), file.About)
	}
	table.Add(options.Maze, "map", "A maze made from the seed.")
	table.Write(out)
	fmt.Fprintln(out, "\nThe folder and extension are optional. 'rw1duel --bundled NAME' copies one to the current folder.")
	return err
}

// Copy puts files in the current folder, with the robots and includes that they
// need, and returns the names that it wrote. It writes nothing unless it can write
// everything. A file that is there already with the same contents is left alone.
func Copy(disk *files.Disk, names []string) (written []string, _ error) {
	var outputs []files.Output
	for _, name := range names {
		parts, err := bundle.Parts(strings.TrimPrefix(name, "@"))
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			data, err := robots.FS.ReadFile(part.Name)
			if err != nil {
				return nil, err
			}
			target := path.Base(part.Name)
			if existing, err := os.ReadFile(target); err == nil && bytes.Equal(existing, data) || slices.Contains(written, target) {
				continue
			}
			outputs = append(outputs, files.Output{Path: target, Data: data})
			written = append(written, target)
		}
	}
	return written, disk.Create(outputs...)
}
