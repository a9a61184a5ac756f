package lang

import (
	"io/fs"

	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// MaxSourceSize is the most bytes that one source file may hold.
const MaxSourceSize = source.MaxFileSize

// Options adjusts [Compile]. The zero Options suits a robot that is one file.
type Options struct {
	// Encoding is that of the robot and its includes.
	Encoding Encoding
	// Folder is the robot's folder, the only place that includes come from. If it
	// is nil, only the built-in includes exist. For a stranger's robot use the FS
	// of an [os.Root], which no link can lead out of.
	Folder fs.FS
	// Defines gives the text of macros, and the values of the constants outside
	// procedures, by name, whatever the source says.
	Defines map[string]string
	// Strict makes every warning an error.
	Strict bool
	// Allowance, unless nil, bounds the cost of one or several compilations, in the
	// same way on every machine. It falls by the characters that the compiler handles:
	// the source, each include as often as it is included, what macros produce, and four
	// for each word that a repeat or an inline procedure lays out.
	// Once it is below zero, the compiler stops with an error.
	Allowance *int
	// UseDefine, unless nil, is given each name in Defines, without any @, that the robot
	// defines or uses. If robots are compiled on several goroutines, it is called on those.
	UseDefine func(name string)
}

// Compile translates a robot. The path only names it: diagnostics show the path
// as given, and the program keeps its last element.
//
// On failure the error is a [Diagnostics], and there are no warnings.
func Compile(path string, source []byte, options Options) (program *vm.Program, warnings Diagnostics, err error) {
	result := compile.Robot(path, source, options.internal())
	return outcome(result.Program, result.Problems())
}

// Batch compiles the robots of one job, such as a contest. The zero Batch is ready. It
// is safe for concurrent use, and makes a large robot wait while several others are
// being compiled, which bounds memory.
type Batch struct{ batch compile.Batch }

// Compile is the function [Compile], and has the same results and effects. But a robot
// is not compiled again if it has the same options, text and includes as an earlier one,
// in whatever file. Its program is still a new one, but shares that one's code, unless
// nothing has kept the code in memory: a Batch does not.
func (b *Batch) Compile(path string, source []byte, options Options) (program *vm.Program, warnings Diagnostics, err error) {
	return outcome(b.batch.Robot(path, source, options.internal()))
}

func (o Options) internal() compile.Options {
	return compile.Options{
		Encoding: decode.Encoding(o.Encoding), Folder: o.Folder, Defines: o.Defines, Strict: o.Strict, Allowance: o.Allowance,
		UseDefine: o.UseDefine,
	}
}

func outcome(program *vm.Program, problems []source.Problem) (*vm.Program, Diagnostics, error) {
	if program == nil {
		return nil, nil, describe(problems)
	}
	return program, describe(problems), nil
}
