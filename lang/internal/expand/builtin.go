package expand

import (
	_ "embed"
	"strings"

	"github.com/rw1g/rw1/lang/internal/source"
)

// The names of the built-in includes.
const (
	StandardName = "rw1_std.rwi"
	MovesName    = "rw1_moves.rwi"
)

var (
	//go:embed rw1_std.rwi
	standardText string
	//go:embed rw1_moves.rwi
	movesText string
)

// builtIn returns a built-in include, which is among the robot's files from then on.
func (f *Folder) builtIn(name, text string) *source.File {
	for _, file := range f.Files {
		if file.BuiltIn && file.Name == name {
			return file
		}
	}
	return f.add(&source.File{Path: name, Name: name, Text: text, BuiltIn: true})
}

// IsStandardMacro reports whether the standard include defines a macro.
func IsStandardMacro(name string) bool {
	return strings.Contains(standardText, "\n@"+name+"=") || strings.Contains(standardText, "\n@"+name+"(")
}

// IsMove reports whether the library of moves defines a procedure.
func IsMove(name string) bool { return strings.Contains(movesText, "\ninline "+name+"(") }
