// Package bundled lists the built-in robots, teams and maps, and copies them out.
package bundled

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
)

// List prints each file with the comment on its first line.
func List(out io.Writer) error {
	kinds := map[string]string{".rw1": "robot", ".txt": "list", ".map": "map", ".rwi": "include"}
	table := cli.NewTable("l")
	table.Add("Name", "Kind", "What it is")
	err := fs.WalkDir(robots.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		kind, known := kinds[path.Ext(name)]
		if err != nil || entry.IsDir() || !known {
			return err
		}
		text, err := robots.FS.ReadFile(name)
		firstLine, _, _ := strings.Cut(string(text), "\n")
		table.Add(name, kind, strings.TrimLeft(firstLine, "%#/ "))
		return err
	})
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
		parts, err := withParts(strings.TrimPrefix(name, "@"))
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

// find prefers a list to the robot of the same name, since it brings that along.
func find(name string) (load.File, error) {
	bundle := load.Bundle()
	for _, findKind := range [...]func(string) (load.File, error){bundle.FindList, bundle.FindRobot, bundle.FindMap} {
		if file, err := findKind(name); err == nil {
			return file, nil
		}
	}
	return load.File{}, fmt.Errorf("cannot find file %.200q: looked among the bundled ones, which 'rw1duel --bundled' lists", name)
}

// withParts returns a bundled file, and the robots and includes that it needs.
func withParts(name string) ([]load.File, error) {
	file, err := find(name)
	if err != nil {
		return nil, err
	}
	var loader load.Loader
	parts := []load.File{file}
	if path.Ext(file.Name) == ".txt" {
		items, err := loader.List(file)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if item.Robot != nil && !slices.Contains(parts, *item.Robot) {
				parts = append(parts, *item.Robot)
			}
		}
	}
	for _, part := range parts {
		if path.Ext(part.Name) != ".rw1" {
			continue
		}
		program, err := loader.Robot(part)
		if err != nil {
			return nil, err
		}
		for _, include := range program.Bytecode().Files[1:] {
			// The standard include is in the compiler, not among the bundled files.
			name := path.Join(path.Dir(part.Name), include.Name)
			if _, err := fs.Stat(robots.FS, name); err == nil {
				parts = append(parts, part.Folder.File(name))
			}
		}
	}
	return parts, nil
}
