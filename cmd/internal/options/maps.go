package options

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

// Generated is the name in --maps of the usual field, which a seed generates.
const Generated = "generated"

// Maps are the arguments of --maps, each of which is like that of --map.
type Maps []string

// AddFlag adds --maps.
func (m *Maps) AddFlag(flags *pflag.FlagSet) {
	flags.Func("maps", "play every round on each of the maps `A,B,C`; '"+Generated+"' is the usual field", m.add)
	cli.MarkPath(flags, "maps", cli.Files{Extensions: []string{".map"}, Bundled: true, Words: []string{Generated, Maze}, Separator: ","})
}

func (m *Maps) add(text string) error {
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		if name == "" {
			return errors.New("want maps with commas and no spaces between them, such as generated,open,maze")
		}
		*m = append(*m, name)
	}
	return nil
}

// Check refuses the options of a setup that would have no effect beside --maps.
func (m Maps) Check(setup *Setup) error {
	switch {
	case len(m) == 0:
		return nil
	case setup.Map != "":
		return cli.Usagef("--map and --maps cannot go together")
	case setup.Width != 0 && !slices.ContainsFunc(m, isGenerated):
		return cli.Usagef("--field needs %s or %s among --maps: a map has its own size", Generated, Maze)
	}
	return nil
}

func isGenerated(name string) bool {
	return strings.EqualFold(name, Generated) || strings.EqualFold(name, Maze)
}

// Setup returns the options that give one of the maps alone.
func (m Maps) Setup(base Setup, index int) *Setup {
	if !strings.EqualFold(m[index], Generated) {
		base.Map = m[index]
	}
	if !isGenerated(m[index]) {
		base.Width, base.Height = 0, 0
	}
	return &base
}

// Name returns what results call one of the maps: its file's name without the
// extension, unless another map has that too.
func (m Maps) Name(index int) string {
	for other := range m {
		if other != index && shortName(m[other]) == shortName(m[index]) {
			return filepath.ToSlash(m[index])
		}
	}
	return shortName(m[index])
}

func shortName(argument string) string {
	if isGenerated(argument) {
		return strings.ToLower(argument)
	}
	name := filepath.Base(argument)
	if extension := filepath.Ext(name); strings.EqualFold(extension, ".map") && name != extension {
		return strings.TrimSuffix(name, extension)
	}
	return name
}
