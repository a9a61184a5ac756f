// Package load finds and reads what a command line names: robots, lists and maps.
package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/vm"
)

// maxTextSize is the limit of a list or a map.
const maxTextSize = 1 << 20

// Loader reads files for one run of a program. The zero Loader is ready.
type Loader struct {
	files.Inputs

	// Options go to the compiler, with Folder set for each robot. Its Encoding
	// also holds for lists and maps.
	Options lang.Options

	// Warn, unless nil, is given warnings and notices.
	Warn func(message string)
}

// AddFlags adds the options that say how files are read.
func (l *Loader) AddFlags(flags *pflag.FlagSet) {
	flags.Func("encoding", "read text in the encoding `NAME`, such as cp866 or windows-1251 (default: tell by content)",
		func(name string) (err error) {
			l.Options.Encoding, err = lang.ParseEncoding(name)
			return err
		})
	flags.Func("define", "set the macro `NAME=TEXT` in every robot", func(definition string) error {
		name, text, ok := strings.Cut(definition, "=")
		if !ok {
			return errors.New("want NAME=TEXT")
		}
		if l.Options.Defines == nil {
			l.Options.Defines = map[string]string{}
		}
		l.Options.Defines[strings.TrimPrefix(name, "@")] = text
		return nil
	})
	flags.BoolVar(&l.Options.Strict, "strict", false, "treat the compiler's warnings as errors")
}

// Notify gives a message to Warn, if there is one.
func (l *Loader) Notify(message string) {
	if l.Warn != nil {
		l.Warn(message)
	}
}

// Read returns the contents of a file of at most limit bytes.
func (l *Loader) Read(file File, limit int) ([]byte, error) {
	open, err := file.tree.Open(file.name)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", file, files.Cause(err))
	}
	defer open.Close()
	return l.Inputs.Read(open, file.String(), limit)
}

func (l *Loader) readText(file File) (string, error) {
	data, err := l.Read(file, maxTextSize)
	if err != nil {
		return "", err
	}
	if vm.IsCompiled(data) {
		return "", fmt.Errorf("%v: this is a compiled robot, not text", file)
	}
	text, err := lang.Decode(data, l.encodingOf(file))
	if err != nil {
		return "", fmt.Errorf("%v: %w", file, err)
	}
	return text, nil
}

// encodingOf keeps --encoding away from the bundled files, which are UTF-8.
func (l *Loader) encodingOf(file File) (encoding lang.Encoding) {
	if file.Bundled() {
		return encoding
	}
	return l.Options.Encoding
}

// FindRobot returns the robot that a name on the command line stands for.
func FindRobot(name string) (File, error) { return scope{}.find(robotKind, name) }

// FindList returns the list that a name on the command line stands for.
func FindList(name string) (File, error) { return scope{}.find(listKind, name) }

// FindBundled returns the built-in robot, list or map of this name.
func FindBundled(name string) (File, error) {
	file, err := firstMatch(bundledFolders(), anyKind.spellings(name))
	if err != nil {
		return File{}, &missError{anyKind.noun, name, "among the bundled ones, which 'rw1duel --bundled' lists"}
	}
	return file, nil
}

// Robot loads a compiled robot or compiles a source, whichever the file holds.
func (l *Loader) Robot(file File) (*vm.Program, error) {
	data, err := l.Read(file, vm.MaxFileSize)
	if tooLarge, ok := errors.AsType[*files.TooLargeError](err); ok && !isCompiledName(file.name) {
		tooLarge.Limit = lang.MaxSourceSize
	}
	if err != nil {
		return nil, err
	}
	if !vm.IsCompiled(data) && !isCompiledName(file.name) {
		program, err := l.compile(file, data, l.Options)
		if err != nil && strings.EqualFold(path.Ext(file.name), ".txt") {
			l.Notify(fmt.Sprintf("notice: %v is read as a robot; if it is a list, write @%[1]v", file))
		}
		return program, err
	}
	program, err := vm.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", file, err)
	}
	return program, nil
}

// Sparring returns the built-in sparring robot, which no option changes.
func (l *Loader) Sparring() (*vm.Program, error) {
	file := BundledFile(robots.Sparring)
	source, err := l.Read(file, lang.MaxSourceSize)
	if err != nil {
		return nil, err
	}
	return l.compile(file, source, lang.Options{})
}

func (l *Loader) compile(file File, source []byte, options lang.Options) (*vm.Program, error) {
	options.Encoding = l.encodingOf(file)
	options.Folder = includeFolder{file.tree.within(path.Dir(file.name)), &l.Inputs}
	program, warnings, err := lang.Compile(file.String(), source, options)
	if err != nil {
		return nil, cli.Located{Err: err}
	}
	if len(warnings) > 0 {
		l.Notify(warnings.Error())
	}
	return program, nil
}

// includeFolder notes a robot's includes among the inputs.
type includeFolder struct {
	folder fs.FS
	inputs *files.Inputs
}

func (i includeFolder) Open(name string) (fs.File, error) {
	file, err := i.folder.Open(name)
	if err == nil {
		i.inputs.Note(file)
	}
	return file, err
}

// Map reads the map that an option names. A bundled map is known by its name.
func (l *Loader) Map(name string, from Origin) (*arena.Field, error) {
	file, err := from.scope.find(mapKind, name)
	if err != nil {
		return nil, from.Wrap(err)
	}
	text, err := l.readText(file)
	if err != nil {
		return nil, err
	}
	field, err := arena.ParseMap(file.String(), text)
	if err != nil {
		return nil, cli.Located{Err: err}
	}
	return field, nil
}
