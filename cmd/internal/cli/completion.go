package cli

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/robots"
)

// IsCompletionRequest reports whether a command line comes from a completion script.
func IsCompletionRequest(args []string) bool {
	return len(args) > 1 && (args[0] == "__complete" || args[0] == "__completeNoDesc")
}

// completedValue is an option's value that knows what completion offers for it.
type completedValue struct {
	pflag.Value
	complete func(prefix string) []string
	isPath   bool
}

// MarkPath says that an option's value is a path, and which files fit there.
func MarkPath(flags *pflag.FlagSet, name string, files Files) {
	flag := flags.Lookup(name)
	flag.Value = completedValue{flag.Value, files.Complete, true}
}

// CompleteWords has completion offer some words as an option's value.
func CompleteWords(flags *pflag.FlagSet, name string, words ...string) {
	flag := flags.Lookup(name)
	flag.Value = completedValue{flag.Value, func(prefix string) []string { return WithPrefix(words, prefix) }, false}
}

// IsPath reports whether an option was given to [MarkPath].
func IsPath(flag *pflag.Flag) bool {
	value, ok := flag.Value.(completedValue)
	return ok && value.isPath
}

// CompleteValue returns the values of an option that begin with a prefix.
func CompleteValue(flag *pflag.Flag, prefix string) []string {
	if value, ok := flag.Value.(completedValue); ok {
		return value.complete(prefix)
	}
	return nil
}

// WithPrefix returns the words that begin with a prefix.
func WithPrefix(words []string, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, prefix) })
}

// Files says which files fit in a place on the command line. Folders always do.
// Cobra's own filter by extension works only in bash and zsh, and takes no other words.
type Files struct {
	Extensions []string
	Bundled    bool     // the bundled files with those extensions fit too
	Words      []string // as do these
	Separator  string   // unless empty, several may be given in one word with this between them
}

// Complete returns what fits and begins with a prefix. A folder ends with a slash.
// Where lists fit, a prefix that begins with @ completes to a list.
func (f Files) Complete(prefix string) []string {
	if at := strings.LastIndex(prefix, f.Separator); f.Separator != "" && at >= 0 {
		at += len(f.Separator)
		return prepend(prefix[:at], f.Complete(prefix[at:]))
	}
	name, marked := strings.CutPrefix(prefix, "@")
	if !marked || !f.fits(".txt") {
		return WithPrefix(f.candidates(prefix), prefix)
	}
	return prepend("@", WithPrefix(Files{Extensions: []string{".txt"}, Bundled: true}.candidates(name), name))
}

func prepend(prefix string, words []string) []string {
	for i := range words {
		words[i] = prefix + words[i]
	}
	return words
}

func (f Files) candidates(prefix string) []string {
	words := slices.Clone(f.Words)
	folder, base := filepath.Split(prefix)
	entries, _ := os.ReadDir(folder + ".") // what cannot be listed offers nothing
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, base) || name != Printable(name) || base == "" && name[0] == '.' {
			continue
		}
		if info, err := os.Stat(folder + name); err == nil && info.IsDir() {
			words = append(words, folder+name+"/")
		} else if f.fits(name) {
			words = append(words, folder+name)
		}
	}
	if f.Bundled {
		words = append(words, f.bundledNames()...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (f Files) fits(name string) bool {
	return slices.Contains(f.Extensions, strings.ToLower(path.Ext(name)))
}

func (f Files) bundledNames() []string {
	var names []string
	for _, pattern := range [...]string{"*", "*/*"} {
		files, _ := fs.Glob(robots.FS, pattern) // the patterns are well formed
		for _, file := range files {
			if f.fits(file) {
				names = append(names, strings.TrimSuffix(path.Base(file), path.Ext(file)))
			}
		}
	}
	return names
}
