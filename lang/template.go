package lang

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/settings"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Template is a robot that can be compiled again and again with other values for its macros
// and constants. It holds the text of its files as it first read them, and reads nothing
// more. It is safe for concurrent use.
type Template struct {
	folder   *expand.Folder
	options  compile.Options
	settings []settings.Setting
}

// Setting is one definition of a macro without parameters, or of a constant outside the procedures.
type Setting struct {
	Name string

	// File is relative to the robot's folder, with forward slashes. It is empty if the
	// definition is built in, or if only [Options.Defines] gives it.
	File string
	Line int

	// IsNumber says that the value is written in File as one number, so that
	// [Template.Rewrite] can change it.
	IsNumber bool

	// Value is the number that the robot is compiled with, if Known.
	Value int
	Known bool

	// Marked says that a comment "tune LOW..HIGH" follows the definition.
	Marked    bool
	Low, High int
}

// NewTemplate reads a robot as [Compile] does. Its warnings are only those about marks for
// tuning, and the options' Allowance holds for this one compilation.
func NewTemplate(path string, text []byte, options Options) (_ *Template, warnings Diagnostics, _ error) {
	robot := compile.Robot(path, text, options.internal())
	if robot.Program == nil {
		return nil, nil, describe(robot.Problems())
	}
	report := &source.Report{Strict: options.Strict}
	t := &Template{folder: robot.Folder.Detach(), options: options.internal(), settings: settings.Find(robot, options.Defines, report)}
	t.options.Allowance = nil
	if problems := report.Errors(); len(problems) > 0 {
		return nil, nil, describe(problems)
	}
	return t, describe(report.Warnings()), nil
}

// Settings returns the robot's settings in the order of the source.
func (t *Template) Settings() []Setting {
	all := make([]Setting, len(t.settings))
	for i, s := range t.settings {
		all[i] = Setting{Name: s.Name, Value: s.Value, Known: s.Known}
		if file := s.Written.File; file != nil && !file.BuiltIn {
			_, isNumber := settings.Number(s.Written.Text())
			all[i].File, all[i].Line, all[i].IsNumber = file.Name, s.Written.Line(), isNumber
		}
		if s.Mark != nil {
			all[i].Marked, all[i].Low, all[i].High = true, s.Mark.Low, s.Mark.High
		}
	}
	return all
}

// Compile gives settings other values, by name, as [Options.Defines] would. On failure the
// error is a [Diagnostics].
func (t *Template) Compile(values map[string]int) (*vm.Program, error) {
	options := t.options
	options.Defines = map[string]string{}
	maps.Copy(options.Defines, t.options.Defines)
	for name, value := range values {
		delete(options.Defines, "@"+name)
		options.Defines[name] = strconv.Itoa(value)
	}
	robot := compile.Again(t.folder, options)
	program, _, err := outcome(robot.Program, robot.Problems())
	return program, err
}

// Rewrite returns the bytes of one of the robot's files, named as in a [Setting], with other
// numbers for the settings in it. All other bytes stay as they are. It is an error if the
// file no longer has the text that the template read.
func (t *Template) Rewrite(file string, data []byte, values map[string]int) ([]byte, error) {
	text, err := decode.Text(data, t.options.Encoding)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(t.folder.Files, func(f *source.File) bool { return f.Name == file && f.Text == text }) {
		return nil, errors.New("the file has changed since it was read")
	}
	var edits []decode.Edit
	for _, s := range t.settings {
		value, wanted := values[s.Name]
		if at := s.Written.File; !wanted || at == nil || at.BuiltIn || at.Name != file {
			continue
		}
		written, isNumber := settings.Number(s.Written.Text())
		if !isNumber {
			return nil, fmt.Errorf("the value of %s on line %d is not written as a number", source.Short(s.Name), s.Written.Line())
		}
		if value != written {
			edits = append(edits, decode.Edit{Start: int(s.Written.Start), End: int(s.Written.End), ASCII: strconv.Itoa(value)})
		}
	}
	return decode.Replace(data, t.options.Encoding, edits)
}
