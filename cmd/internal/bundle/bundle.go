// Package bundle describes the bundled robots, teams and maps, and finds the files that each needs.
package bundle

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
)

// Kind is what a file is.
type Kind string

// The kinds of file.
const (
	Robot   Kind = "robot"
	List    Kind = "list"
	Map     Kind = "map"
	Include Kind = "include"
)

var kindOfExtension = map[string]Kind{".rw1": Robot, ".txt": List, ".map": Map, ".rwi": Include}

// File is a bundled file.
type File struct {
	Name  string
	Kind  Kind
	About string // the comment on its first line
}

// Files returns all the files, in order of name.
func Files() (files []File, _ error) {
	err := fs.WalkDir(robots.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		kind, known := kindOfExtension[path.Ext(name)]
		if err != nil || entry.IsDir() || !known {
			return err
		}
		text, err := robots.FS.ReadFile(name)
		firstLine, _, _ := strings.Cut(string(text), "\n")
		files = append(files, File{name, kind, strings.TrimLeft(firstLine, "%#/ ")})
		return err
	})
	return files, err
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

// Parts returns a bundled file, and the robots and includes that it needs.
func Parts(name string) ([]load.File, error) {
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
