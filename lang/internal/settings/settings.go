// Package settings finds the definitions of a robot that a define can override, which are
// its macros and its constants outside procedures, and the comments that mark them for tuning.
//
// A mark is the word "tune" and a range, anywhere in a comment. It applies to the
// definitions that end before it on its line, back to the previous mark. Marks change no
// code, so only [Find] looks for them, and an ordinary compilation never does.
package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Setting is one definition of a macro or a constant.
type Setting struct {
	Name    string
	Written source.Span // the value in the source; it has no File if only a define gives the macro

	Value int // with any define applied, if Known
	Known bool

	Mark *Mark // nil if there is none
}

// Find returns a compiled robot's settings in the order of the source, given the defines that
// it was compiled with. It reports the marks that cannot be followed.
func Find(robot *compile.Result, defines map[string]string, report *source.Report) []Setting {
	found := slices.Concat(macros(robot), constants(robot))
	slices.SortFunc(found, func(a, b Setting) int { return comparePlaces(a.Written, b.Written) })
	// A file that is included twice makes each of its definitions twice.
	found = slices.CompactFunc(found, func(a, b Setting) bool { return a.Name == b.Name && a.Written == b.Written })
	for _, file := range robot.Files {
		if !file.BuiltIn {
			attach(marksIn(file, robot.Syntax.Dialect, report), found, report)
		}
	}
	for _, name := range robot.UsedDefines {
		if !slices.ContainsFunc(found, func(s Setting) bool { return s.Name == name }) {
			value, known := Number(cmp.Or(defines[name], defines["@"+name]))
			found = append(found, Setting{Name: name, Value: value, Known: known})
		}
	}
	return found
}

func macros(robot *compile.Result) (found []Setting) {
	for _, macro := range robot.Macros {
		if macro.Parameters == 0 {
			value, known := Number(macro.Text)
			found = append(found, Setting{Name: macro.Name, Written: macro.Written, Value: value, Known: known})
		}
	}
	return found
}

func constants(robot *compile.Result) (found []Setting) {
	for _, statement := range robot.Syntax.Body {
		if d, ok := statement.(*ast.Declaration); ok && d.Constant {
			symbol := d.Name.Symbol
			found = append(found, Setting{Name: symbol.Name, Written: d.Written, Value: int(symbol.Value), Known: symbol.Known})
		}
	}
	return found
}

func comparePlaces(a, b source.Span) int {
	return cmp.Or(cmp.Compare(a.File.Index, b.File.Index), cmp.Compare(a.End, b.End))
}

// Number returns the value of a text that is one 16-bit number, with or without a minus sign. As in
// the language, a hexadecimal one gives the bits, so that 0xFFFF is -1.
func Number(text string) (value int, ok bool) {
	digits, negative := strings.CutPrefix(scan.PlainPhrase(strings.TrimSpace(text)), "-")
	digits, hexadecimal := strings.CutPrefix(strings.ToLower(strings.TrimSpace(digits)), "0x")
	base := 10
	if hexadecimal {
		base = 16
	}
	size, err := strconv.ParseUint(digits, base, 16)
	value = int(size)
	if negative {
		value = -value
	}
	return int(int16(value)), err == nil && (hexadecimal || value == int(int16(value)))
}
