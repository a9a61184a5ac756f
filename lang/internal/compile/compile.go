// Package compile runs the passes in order, and keeps what each one learnt for
// the language server.
package compile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/emit"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/lint"
	"github.com/rw1g/rw1/lang/internal/optimise"
	"github.com/rw1g/rw1/lang/internal/parse"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Options mirrors lang.Options, which documents it.
type Options struct {
	Encoding decode.Encoding
	Folder   fs.FS
	Defines  map[string]string
	Strict   bool
}

// Result is all that is known about a robot.
type Result struct {
	Program *vm.Program // nil if there were errors
	Report  *source.Report
	Files   []*source.File
	Syntax  *ast.Program
	Symbols *check.Symbols
	Macros  []*expand.Macro
	Links   []expand.Link
}

// Robot compiles a robot.
func Robot(path string, data []byte, options Options) *Result {
	main := &source.File{Path: path, Name: strings.ToValidUTF8(filepath.Base(path), "?")}
	report := &source.Report{Strict: options.Strict}
	r := &Result{Report: report, Files: []*source.File{main}, Syntax: &ast.Program{}, Symbols: &check.Symbols{}}
	err := main.Load(data, options.Encoding)
	if err == nil && strings.TrimSpace(main.Text) == "" {
		err = errors.New("the file is empty")
	}
	if err != nil {
		report.Fatalf(source.Span{File: main}, "%v", err).WholeFile = true
		return r
	}

	folder := expand.NewFolder(main, options.Folder, options.Encoding)
	dialect := expand.DialectOf(folder)
	reader := expand.NewReader(folder, dialect, options.Defines, report)
	r.Syntax = parse.Program(reader, main, dialect, report)
	r.Files = folder.Files
	r.Macros = reader.Macros()
	r.Links = reader.Links()
	r.Symbols = check.Program(r.Syntax, report)
	if report.Failed() {
		return r
	}

	code := emit.Program(r.Syntax, r.Symbols, report)
	if report.Failed() {
		return r
	}
	lint.Program(code, r.Symbols, report)
	if dialect == scan.Structured {
		optimise.Jumps(code)
	}
	bytecode := code.Assemble(r.Files, report)
	if len(report.Errors()) > 0 {
		return r
	}
	r.Program, err = vm.Load(bytecode)
	if err != nil {
		report.Fatalf(source.Span{File: main}, "%v", err).WholeFile = true
	}
	return r
}
