package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots"
)

// bundledOption is --bundled, which plays no battle: the words beside it name
// files to copy out.
type bundledOption struct{ flags *cli.Flags }

func (b *bundledOption) addFlags(flags *cli.Flags) {
	b.flags = flags
	flags.Bool("bundled", false, "list the built-in robots, teams and maps; with names after it, copy those to the current folder")
}

func (bundledOption) asked(args []string) bool { return slices.ContainsFunc(args, isBundledOption) }

func isBundledOption(arg string) bool { return strings.EqualFold(arg, "--bundled") }

func (b *bundledOption) run(console *cli.Console, loader *load.Loader, args []string) error {
	names := slices.DeleteFunc(slices.Clone(args), isBundledOption)
	if len(names) == 0 {
		return listBundled(console)
	}
	var wanted []load.File
	for _, name := range names {
		found, err := withParts(loader, name, b.flags.FlagSet)
		if err != nil {
			return err
		}
		wanted = append(wanted, found...)
	}
	return copyOut(console, loader, wanted)
}

func listBundled(console *cli.Console) error {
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
	table.Add("maze", "map", "A maze made from the seed.")
	table.Write(console.Out)
	fmt.Fprintln(console.Out, "\nThe folder and extension are optional. 'rw1duel --bundled NAME' copies one to the current folder.")
	return err
}

// withParts returns a bundled file, and the robots and includes that it needs.
func withParts(loader *load.Loader, name string, flags *pflag.FlagSet) ([]load.File, error) {
	file, err := load.FindBundled(strings.TrimPrefix(name, "@"))
	if err != nil {
		return nil, err
	}
	parts := []load.File{file}
	if path.Ext(file.Base()) == ".txt" {
		items, err := loader.SpreadList(file, flags)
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
		if path.Ext(part.Base()) != ".rw1" {
			continue
		}
		program, err := loader.Robot(part)
		if err != nil {
			return nil, err
		}
		for _, include := range program.Bytecode().Files[1:] {
			// The standard include is in the compiler, not among the bundled files.
			if file := part.Beside(include.Name); file.Exists() {
				parts = append(parts, file)
			}
		}
	}
	return parts, nil
}

// copyOut writes nothing unless it can write everything. A file that is there
// already with the same contents is left alone.
func copyOut(console *cli.Console, loader *load.Loader, wanted []load.File) error {
	contents := map[string][]byte{}
	var names []string
	for _, file := range wanted {
		data, err := loader.Read(file, lang.MaxSourceSize)
		if err != nil {
			return err
		}
		existing, err := os.ReadFile(file.Base())
		switch {
		case errors.Is(err, fs.ErrNotExist) && contents[file.Base()] == nil:
			contents[file.Base()], names = data, append(names, file.Base())
		case err == nil && !slices.Equal(existing, data):
			return fmt.Errorf("will not write %s: it exists already", file.Base())
		}
	}
	for _, name := range names {
		if err := loader.Create(files.Output{Path: name, Data: contents[name]}); err != nil {
			return err
		}
	}
	fmt.Fprintln(console.Out, "Wrote", cmp.Or(strings.Join(names, ", "), "nothing: the files are here already"))
	return nil
}
