// Package check finds what each name in a program stands for, and reports the
// errors that take more than one line to see.
//
// [Program] takes a syntax tree, which may be what is left after syntax errors,
// and gives its [Symbols]. It also changes the tree: each name gets its symbol,
// and in 2.0 without extensions each expression is replaced by its folded form.
//
// There are two name spaces. Labels and procedures share one, which ignores letter
// case; variables, constants and arrays share the other, which does not. A global
// name may be used above the line that declares it, so the tree is walked up to
// six times:
//
//  1. Declare procedures and global labels.
//  2. With extensions, declare and bind all that has a scope; see scope.go.
//  3. Declare arrays, whose sizes may use constants.
//  4. Declare every global variable that a statement sets.
//  5. Resolve the remaining names. A variable that is only read is declared here,
//     as never set.
//  6. In 2.0, find the &name values in the phrases of SAY.
//
// Step 4 is separate because in 2.0 a name in an expression may be in either name
// space. It is the variable if anything sets one of that name, and otherwise the
// label, if there is one. Likewise "goto name" jumps to a value if anything sets
// that name. A label that is used as a value gets the next entry of the jump
// table, and so is a constant by the time its expression is folded.
//
// Symbols are numbered in the order that they are declared, and those numbers go
// into the bytecode, so the order of the walks is part of a robot's fingerprint.
package check

import (
	"iter"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Program sets the Symbol of every name in a program. Unless allUses is set, a symbol
// keeps only its first two Uses, which tell none, one and several apart.
func Program(program *ast.Program, allUses bool, report *source.Report) *Symbols {
	c := &checker{
		report: report, allUses: allUses, structured: program.Dialect == scan.Structured, extended: program.Extended,
		data: map[string]*ast.Symbol{}, labels: map[string]*ast.Symbol{},
		localLabels: map[*ast.Name]*ast.Symbol{}, phraseNames: map[phraseName]*ast.Symbol{}, written: map[*ast.Symbol]bool{},
	}
	c.declareLabels(program.Body)
	if c.extended {
		c.bindScoped(program.Body)
	}
	ast.Walk(program.Body, c.declareArray)
	ast.Walk(program.Body, c.declareTarget)
	c.findStart(program)
	if program.Handler != nil {
		c.address(program.Handler)
	}
	for i, stmt := range program.Body {
		c.procedure, _ = stmt.(*ast.Procedure)
		ast.Walk(program.Body[i:i+1], c.statement)
	}
	if c.structured {
		// Only now is it known which words in a phrase are variables.
		ast.Walk(program.Body, c.phrase)
	}
	c.reportInlineCycles()
	c.reportUnset()
	c.reportPartTables()
	c.reportRemainders(program.Remainders)
	return &c.Symbols
}

type checker struct {
	Symbols
	report               *source.Report
	allUses              bool
	structured, extended bool
	data                 map[string]*ast.Symbol // global variables, constants and arrays
	labels               map[string]*ast.Symbol // global ones, by lower-case name

	// What the walk through the scopes found for the later ones.
	localLabels map[*ast.Name]*ast.Symbol
	phraseNames map[phraseName]*ast.Symbol

	procedure  *ast.Procedure // whose statements are being checked
	inlineUses []inlineUse
	tables     []*ast.Def           // whose values are all labels
	written    map[*ast.Symbol]bool // the arrays that a statement stores in
}

func (c *checker) findStart(program *ast.Program) {
	if c.structured {
		c.Start = c.labels["main"]
		if c.Start == nil || c.Start.Kind != ast.ProcedureSymbol {
			c.report.Errorf(program.End, "the program has no main()")
		} else if c.Start.Inline() || len(c.Start.Procedure.Parameters) > 0 {
			c.report.Errorf(c.Start.Definition, "main cannot be inline or have parameters")
		}
		return
	}
	c.Start = c.labels["start"]
	if c.Start == nil {
		c.report.Errorf(program.End, "the program has no START label").Hintf("put START: before the first command to run")
	}
}

func namesOf(symbols []*ast.Symbol) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, symbol := range symbols {
			if (symbol.Kind != ast.VariableSymbol || symbol.Set) && !yield(symbol.Name) {
				return
			}
		}
	}
}

func (c *checker) bind(name *ast.Name, symbol *ast.Symbol) {
	name.Symbol = symbol
	if (c.allUses || len(symbol.Uses) < 2) && name.Span != symbol.Definition {
		symbol.Uses = append(symbol.Uses, name.Span)
	}
}

func (c *checker) labelNamed(name *ast.Name) *ast.Symbol {
	if local := c.localLabels[name]; local != nil {
		return local
	}
	return c.labels[strings.ToLower(name.Text)]
}

func (c *checker) label(name *ast.Name) {
	if symbol := c.labelNamed(name); symbol != nil {
		c.bind(name, symbol)
		return
	}
	what := "label"
	if c.structured {
		what = "label or procedure"
	}
	problem := c.report.Errorf(name.Span, "there is no %s %s", what, source.Short(name.Text))
	if problem == nil {
		return
	}
	problem.Suggest(name.Text, namesOf(slices.Concat(c.Labels, c.Inlines)))
	switch local := c.localNamed(name.Text); {
	case !c.structured:
	case local != nil && local.Kind == ast.LabelSymbol:
		problem.Hintf("the label on %s belongs to a repeat or an inline procedure, and is not known outside it", local.Definition.SeenFrom(name.Span))
	case expand.IsMove(name.Text):
		problem.Hintf("it is in the built-in library: add the line +%s", expand.MovesName)
	case expand.IsStandardMacro(name.Text):
		problem.Hintf("did you mean the macro @%s of %s?", name.Text, expand.StandardName)
	}
}

// localNamed searches all scopes, for a hint.
func (c *checker) localNamed(name string) *ast.Symbol {
	if i := slices.IndexFunc(c.Locals, func(local *ast.Symbol) bool { return local.Name == name && !local.Definition.File.BuiltIn }); i >= 0 {
		return c.Locals[i]
	}
	return nil
}
