package load

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// Robot loads a compiled robot or compiles a source, whichever the file holds.
// Includes come from the file's own folder or below it. A compile error wraps a
// [lang.Diagnostics].
func (l *Loader) Robot(file File) (*vm.Program, error) {
	if l.queue == nil {
		return l.robot(file)
	}
	t := l.queue.take(file)
	for _, warning := range t.warnings {
		l.warn("%s", warning)
	}
	return t.program, t.err
}

func (l *Loader) robot(file File) (*vm.Program, error) {
	data, err := readFile(file, vm.MaxFileSize)
	if errors.Is(err, errTooLarge) && !file.hasExtension(compiledExtension) {
		return nil, tooLarge(file, lang.MaxSourceSize)
	}
	if err != nil {
		return nil, err
	}
	if vm.IsCompiled(data) || file.hasExtension(compiledExtension) {
		return l.decodeRobot(file, data)
	}

	program, warnings, err := l.compile(file, data, l.Options)
	if err != nil && file.hasExtension(listExtension) && !l.holdsRobot(file) {
		return nil, fmt.Errorf("%v: this is not a robot's source; if it is a list, another list must name it with an @", file)
	}
	if len(warnings) > 0 {
		l.warn("%v", warnings)
	}
	return program, err
}

// Template reads a robot's source so that it can be compiled with other values. For a
// compiled robot, which has no values to change, it returns nil.
func (l *Loader) Template(file File) (*lang.Template, error) {
	data, err := readFile(file, vm.MaxFileSize)
	if err != nil || vm.IsCompiled(data) {
		return nil, err
	}
	options, err := l.optionsFor(file, l.Options)
	if err != nil {
		return nil, err
	}
	template, warnings, err := lang.NewTemplate(file.String(), data, options)
	if err != nil {
		return nil, &LocatedError{err}
	}
	if len(warnings) > 0 {
		l.warn("%v", warnings)
	}
	return template, nil
}

// optionsFor adds to some options those that depend on where a robot is.
func (l *Loader) optionsFor(file File, options lang.Options) (lang.Options, error) {
	includes, err := file.includeFolder()
	if err != nil {
		return options, fmt.Errorf("%v: %w", file, withoutPath(err))
	}
	options.Encoding, options.Folder = l.encodingOf(file), includes
	return options, nil
}

func (l *Loader) compile(file File, source []byte, options lang.Options) (*vm.Program, lang.Diagnostics, error) {
	options, err := l.optionsFor(file, options)
	if err != nil {
		return nil, nil, err
	}
	program, warnings, err := l.batch().Compile(file.String(), source, options)
	if err != nil {
		return nil, nil, &LocatedError{err}
	}
	return program, warnings, nil
}

func (l *Loader) decodeRobot(file File, data []byte) (*vm.Program, error) {
	program, err := vm.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", file, err)
	}
	source, err := l.finder().match(file.parent(), withoutExtension(path.Base(file.Name))+sourceExtension)
	if err == nil && file.hasExtension(compiledExtension) && l.isOutdated(program, source) {
		l.warn("notice: %v is used, but it differs from its source %v; compile that again, or name it instead", file, source)
	}
	return program, nil
}

// isOutdated reports whether a source file no longer gives a compiled robot. It
// goes by contents, since archives and version control do not keep files' times.
func (l *Loader) isOutdated(compiled *vm.Program, source File) bool {
	// A pipe would wait for a writer.
	if !source.isRegular() {
		return false
	}
	data, err := readFile(source, lang.MaxSourceSize)
	if err != nil || vm.IsCompiled(data) {
		return false
	}
	fresh, _, err := l.compile(source, data, lang.Options{Defines: l.Options.Defines, Allowance: l.Options.Allowance})
	// The same text gives other code, or none, if it was compiled with other macros defined.
	was := compiled.Bytecode()
	if err != nil {
		text, _ := l.decode(source, data) // what is not text differs
		return len(was.Files) == 0 || was.Files[0].Text != text
	}
	is := fresh.Bytecode()
	sameText := slices.EqualFunc(was.Files, is.Files, func(a, b vm.File) bool { return a.Text == b.Text })
	return !sameText && (compiled.Fingerprint() != fresh.Fingerprint() || was.Header != is.Header)
}
