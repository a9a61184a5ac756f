// Package check finds what each name in a program stands for, and reports the
// errors that take more than one line to see.
//
// [Program] takes a syntax tree, which may be what is left after syntax errors,
// and gives its [Symbols]. It also changes the tree: each name gets its symbol,
// and in 2.0 each expression is replaced by its folded form.
//
// There are no scopes, and two name spaces. Labels and procedures share one, which
// ignores letter case; variables and arrays share the other, which does not. A
// name may be used above the line that declares it, so the tree is walked up to
// four times:
//
//  1. Declare labels, procedures and arrays.
//  2. Declare every variable that a statement sets.
//  3. Resolve and fold each expression, and report constants that would always
//     fault. A variable that is only read is declared here, as never set.
//  4. In 2.0, find the &name values in the phrases of SAY.
//
// Step 2 is separate because in 2.0 a name in an expression may be in either name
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
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Symbols is the names of a program, each list in the order of Symbol.Index.
type Symbols struct {
	Variables []*ast.Symbol
	Arrays    []*ast.Symbol
	Labels    []*ast.Symbol // procedures too
	Values    []*ast.Symbol // the labels that are used as values, by value
	Start     *ast.Symbol   // START or main
	Cells     int           // of variables and arrays
}

// Program sets the Symbol of every name in a program.
func Program(program *ast.Program, report *source.Report) *Symbols {
	c := &checker{
		report: report, structured: program.Dialect == scan.Structured,
		data: map[string]*ast.Symbol{}, labels: map[string]*ast.Symbol{},
	}
	// A name may be used above the line that declares or sets it.
	ast.Walk(program.Body, c.declare)
	ast.Walk(program.Body, c.declareTarget)
	c.findStart(program)
	if program.Handler != nil {
		c.label(program.Handler)
	}
	ast.Walk(program.Body, c.statement)
	if c.structured {
		// Only now is it known which words in a phrase are variables.
		ast.Walk(program.Body, c.phrase)
	}
	c.reportUnset()
	return &c.Symbols
}

type checker struct {
	Symbols
	report     *source.Report
	structured bool
	data       map[string]*ast.Symbol // variables and arrays
	labels     map[string]*ast.Symbol // by lower-case name
}

func (c *checker) findStart(program *ast.Program) {
	if c.structured {
		c.Start = c.labels["main"]
		if c.Start == nil || c.Start.Kind != ast.ProcedureSymbol {
			c.report.Errorf(program.End, "the program has no main()")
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

func bind(name *ast.Name, symbol *ast.Symbol) {
	name.Symbol = symbol
	if name.Span != symbol.Definition {
		symbol.Uses = append(symbol.Uses, name.Span)
	}
}

func (c *checker) labelNamed(name *ast.Name) *ast.Symbol { return c.labels[strings.ToLower(name.Text)] }

func (c *checker) label(name *ast.Name) {
	if symbol := c.labelNamed(name); symbol != nil {
		bind(name, symbol)
		return
	}
	what := "label"
	if c.structured {
		what = "label or procedure"
	}
	c.report.Errorf(name.Span, "there is no %s %s", what, source.Short(name.Text)).Suggest(name.Text, namesOf(c.Labels))
}

// reportUnset reports the variables that are read and never set. Those that differ
// from a register or another variable only in letter case are errors.
func (c *checker) reportUnset() {
	spellings := map[string][]*ast.Symbol{}
	for _, variable := range c.Variables {
		key := strings.ToUpper(variable.Name)
		spellings[key] = append(spellings[key], variable)
	}
	for _, variable := range c.Variables {
		if variable.Set {
			continue
		}
		name, upper := source.Short(variable.Name), strings.ToUpper(variable.Name)
		_, isRegister := ast.RegisterNamed(upper)
		switch variants := spellings[upper]; {
		case isRegister:
			c.report.Errorf(variable.Definition, "nothing sets the variable %s", name).
				Hintf("registers are upper-case: did you mean %s?", upper)
		case len(variants) > 1:
			variant := variants[0]
			if variant == variable {
				variant = variants[1]
			}
			c.report.Errorf(variable.Definition, "nothing sets the variable %s", name).
				Hintf("letter case matters in a variable's name: did you mean %s?", source.Short(variant.Name))
		default:
			c.report.Warnf(variable.Definition, "nothing sets the variable %s, so it is always 0", name).
				Suggest(variable.Name, namesOf(c.Variables))
		}
	}
}
