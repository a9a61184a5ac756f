package load

import (
	"errors"

	"github.com/rw1g/rw1/arena"
)

// Item is one thing that a list or a command line says. Exactly one of Robot,
// Supplies and Option is set.
type Item struct {
	Origin   Origin
	Robot    *File
	Supplies *arena.Supplies // -E/M, for the last Robot before it

	// Option is an option's long name in lower case, without dashes. The original's
	// switches come as OptionGroups, OptionDeathmatch and OptionNoPicture.
	Option   string
	Value    string
	Attached bool // Value followed an =, and was not a word of its own
}

// List returns what a list says, with each nested @list replaced by what that
// holds. It returns the items that it could read along with all problems.
//
// Any option is returned, for the caller to judge. The word after it counts as
// its value, unless that word is an option, a list or a robot.
func (l *Loader) List(list File) ([]Item, error) {
	p := parser{loader: l, finder: l.finder()}
	p.list(list, Origin{folder: list.Folder})
	return p.items, errors.Join(p.problems...)
}

// CommandLine is the arguments of a program in the original's manner, in which
// robots, options and lists come in any order.
type CommandLine struct {
	Args []string

	// Folder is where the names are looked for.
	Folder *Folder

	// TakesValue reports whether the word after an option is its value, or returns
	// an error if there is no such option. It is given the option's name as in
	// [Item], and the word as it was written. It holds inside lists too.
	TakesValue func(option, word string) (bool, error)

	// Expand, unless nil, returns the arguments that stand in for one that is
	// neither an option nor a value, such as the files that match a wildcard. The
	// arguments after a "--" are taken as they are.
	Expand func(arg string) []string
}

// Arguments is [Loader.List] for a command line. A list needs no @ there, since
// PowerShell takes that for its own: a name is a list's if it leads to a .txt
// file that is not a robot's source, or if only a list has that name.
func (l *Loader) Arguments(line CommandLine) ([]Item, error) {
	words := make([]word, len(line.Args))
	for i, arg := range line.Args {
		words[i] = word{text: withPlainDashes(arg), expandable: line.Expand != nil}
	}
	p := parser{loader: l, finder: l.finder(), takesValue: line.TakesValue, expand: line.Expand}
	p.words(words, Origin{folder: line.Folder})
	return p.items, errors.Join(p.problems...)
}
