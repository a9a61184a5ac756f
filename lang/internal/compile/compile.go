// Package compile runs the passes in order, and keeps the result of each for the
// language server.
//
// [Robot] takes the bytes of the main file and gives a [Result]:
//
//	decode        bytes to text
//	scan, expand  text to lines of tokens, with includes and macros carried out
//	parse         tokens to a syntax tree
//	check, fold   names to symbols, and expressions to their simplest form
//	lower         the extensions to plain statements, if there are any
//	bounds        errors about constants that would always fault
//	emit          the tree to commands, in package ir
//	lint          warnings about the commands
//	optimise      fewer jumps, in 2.0 only
//	ir            commands to bytecode, which vm.Load verifies
//
// The passes from scan to parse run together, as the parser asks for each line.
// Before that, the source is scanned as far as it takes to tell its dialect, which
// decides what a comment is.
//
// All passes write to one source.Report. The checker runs even after syntax
// errors, on as much of the tree as was parsed, so that one run finds more errors
// and an editor still has the symbols. The passes from lower on run only if there
// was no error, but for bounds where no lowering is needed. Lint comes before
// optimise, because it must see the jumps as the author wrote them.
//
// The commands that a source compiles to decide its timing in a battle and its
// fingerprint. No pass may change them for a source that compiles today.
package compile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/bounds"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/emit"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/lang/internal/lint"
	"github.com/rw1g/rw1/lang/internal/lower"
	"github.com/rw1g/rw1/lang/internal/optimise"
	"github.com/rw1g/rw1/lang/internal/parse"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Options mirrors lang.Options, which documents the fields that it has too.
type Options struct {
	Encoding  decode.Encoding
	Folder    fs.FS
	Defines   map[string]string
	Strict    bool
	Allowance *int

	UseDefine func(name string)

	AllUses bool // find every use of each symbol, as an editor needs
}

// Result is all that is known about a robot.
type Result struct {
	Program *vm.Program // nil if there were errors
	Report  *source.Report
	Files   []*source.File
	Syntax  *ast.Program
	Symbols *check.Symbols
	Macros  []*expand.Macro
	Links   []*source.Inclusion

	Folder      *expand.Folder // nil if the main file could not be read
	UsedDefines []string
}

// Problems returns the errors if there is no program, and otherwise the warnings.
func (r *Result) Problems() []source.Problem {
	if r.Program == nil {
		return r.Report.Errors()
	}
	return r.Report.Warnings()
}

// Robot compiles a robot.
func Robot(path string, data []byte, options Options) *Result {
	main, err := mainFile(path, data, options.Encoding)
	if err != nil {
		r := &Result{Report: &source.Report{}, Files: []*source.File{main}, Syntax: &ast.Program{}, Symbols: &check.Symbols{}}
		r.Report.Fatalf(source.Span{File: main}, "%v", err).WholeFile = true
		return r
	}
	r := run(expand.NewFolder(main, options.Folder, options.Encoding), options, &source.Meter{Allowance: options.Allowance})
	options.reportUse(r.UsedDefines)
	return r
}

// Again compiles a robot from the files that an earlier compilation read.
func Again(folder *expand.Folder, options Options) *Result {
	return run(folder.Detach(), options, &source.Meter{Allowance: options.Allowance})
}

func (o Options) reportUse(defines []string) {
	if o.UseDefine == nil {
		return
	}
	for _, name := range defines {
		o.UseDefine(name)
	}
}

// mainFile returns the file even with an error, to say where that is.
func mainFile(path string, data []byte, encoding decode.Encoding) (*source.File, error) {
	main := &source.File{Path: path, Name: strings.ToValidUTF8(filepath.Base(path), "?")}
	err := main.Load(data, encoding)
	if err == nil && strings.TrimSpace(main.Text) == "" {
		err = errors.New("the file is empty")
	}
	return main, err
}

func run(folder *expand.Folder, options Options, meter *source.Meter) *Result {
	main, report := folder.Files[0], &source.Report{Strict: options.Strict}
	r := &Result{Report: report, Folder: folder}
	dialect := expand.DialectOf(folder)
	reader := expand.NewReader(folder, dialect, options.Defines, meter, report)
	r.Syntax = parse.Program(reader, main, dialect, report)
	r.Files = folder.Files
	r.Macros = reader.Macros()
	r.Links = reader.Inclusions()
	r.UsedDefines = reader.UsedDefines()
	r.Symbols = check.Program(r.Syntax, options.AllUses, report)
	code := r.generate(meter)
	if report.Failed() {
		return r
	}
	lint.Program(code, r.Symbols, report)
	if dialect == scan.Structured {
		optimise.Jumps(code)
	}
	if r.Syntax.Extended {
		code.ReportRecursion(report)
	}
	bytecode := code.Assemble(r.Files, report)
	if len(report.Errors()) > 0 {
		return r
	}
	var err error
	r.Program, err = vm.Load(bytecode)
	if err != nil {
		report.Fatalf(source.Span{File: main}, "%v", err).WholeFile = true
	}
	return r
}

// generate returns the commands of a checked robot, or reports why there are none.
// A robot without extensions is lowered only if it would not compile otherwise,
// since a bad constant may stand where it can never run.
func (r *Result) generate(meter *source.Meter) *ir.Program {
	syntax, symbols := r.Syntax, r.Symbols
	switch {
	case r.Report.Failed() && syntax.Extended: // nothing has folded its expressions
	case r.Report.Failed(), syntax.Dialect == scan.Classic:
		bounds.Body(syntax.Body, r.Report)
	case syntax.Extended, !bounds.Hold(syntax):
		syntax, symbols = lower.Program(syntax, symbols, meter, r.Report)
	}
	if r.Report.Failed() {
		return nil
	}
	return emit.Program(syntax, symbols, r.Report)
}
