package check

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
)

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
			c.explainUnset(c.report.Warnf(variable.Definition, "nothing sets the variable %s, so it is always 0", name), variable)
		}
	}
}

func (c *checker) explainUnset(problem *source.Problem, variable *ast.Symbol) {
	if problem == nil {
		return
	}
	problem.Suggest(variable.Name, namesOf(slices.Concat(c.Variables, c.Constants, c.Locals)))
	if local := c.localNamed(variable.Name); local != nil {
		problem.Hintf("the %s on %s is local, and is not known here", source.Short(local.Name), local.Definition.SeenFrom(variable.Definition))
	}
}

// reportPartTables warns of the tables of labels whose last cells are always 0.
func (c *checker) reportPartTables() {
	// An index beyond every distance and every stock of a robot is not worth a warning.
	const enough = 256
	for _, def := range c.tables {
		table, labels := def.Array.Symbol, len(def.Values)
		if size := table.Array.Size(); labels < size && labels <= enough && !c.written[table] {
			c.report.Warnf(def.Span, "%s has labels in only %d of its %d cells, and a jump through another is a fault", source.Short(table.Name), labels, size).
				Hintf("fill the table, or use a switch")
		}
	}
}

// reportRemainders warns of the comments that were likely meant as arithmetic.
func (c *checker) reportRemainders(remainders []ast.Remainder) {
	if len(remainders) == 0 {
		return
	}
	local := map[string]bool{}
	for _, symbol := range c.Locals {
		local[symbol.Name] = true
	}
	for _, remainder := range remainders {
		if remainder.Name == "" || c.data[remainder.Name] != nil || local[remainder.Name] {
			c.report.Warnf(remainder.Span, "this line is a comment, and not a part of the expression above").
				Hintf("for a remainder, put the %% at the end of the line above; for a comment, write //")
		}
	}
}
