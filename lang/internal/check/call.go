package check

import (
	"fmt"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/graph"
	"github.com/rw1g/rw1/lang/internal/source"
)

// call checks a call of a procedure or a label with so many arguments.
func (c *checker) call(name *ast.Name, arguments int, at source.Span) {
	c.label(name)
	if name.Symbol == nil {
		return
	}
	var parameters []*ast.Name
	if procedure := name.Symbol.Procedure; procedure != nil {
		parameters = procedure.Parameters
	}
	if len(parameters) != arguments {
		c.reportArguments(name, parameters, arguments, at)
	}
	if owner := name.Symbol.Owner; owner != nil && owner.Inline() {
		c.report.Errorf(at, "a label of an inline procedure cannot be called").
			Hintf("ret leaves the whole of %s, so make that part a procedure of its own", source.Short(owner.Name))
	}
	if name.Symbol.Inline() && c.procedure != nil && c.procedure.Inline {
		c.inlineUses = append(c.inlineUses, inlineUse{c.procedure.Name.Symbol, name})
	}
}

func (c *checker) reportArguments(name *ast.Name, parameters []*ast.Name, arguments int, at source.Span) {
	wanted := fmt.Sprintf("%d arguments", len(parameters))
	if len(parameters) == 1 {
		wanted = "1 argument"
	}
	names := make([]string, len(parameters))
	for i, parameter := range parameters {
		names[i] = source.Short(parameter.Text)
	}
	c.report.Errorf(at, "%s takes %s, not %d", source.Short(name.Text), wanted, arguments).
		Hintf("%s(%s) is defined on %s", source.Short(name.Text), strings.Join(names, ", "), name.Symbol.Definition.SeenFrom(at))
}

// callForValue checks a call in an expression.
func (c *checker) callForValue(call *ast.Call) {
	c.call(call.Name, len(call.Arguments), call.Span)
	if symbol := call.Name.Symbol; symbol != nil && (symbol.Procedure == nil || !symbol.Procedure.HasResult) {
		c.report.Errorf(call.Span, "%s gives no value", source.Short(call.Name.Text)).Hintf("a procedure gives one with return, as in return 1")
	}
}

// address checks a name that is jumped to, is the handler, or is used as a value.
func (c *checker) address(name *ast.Name) {
	c.label(name)
	switch symbol := name.Symbol; {
	case symbol == nil || symbol.Procedure == nil:
	case symbol.Inline():
		c.report.Errorf(name.Span, "%s is inline, so it can only be called", source.Short(name.Text)).
			Hintf("each use has its own copy, and there is no one place to go to")
	case len(symbol.Procedure.Parameters) > 0:
		c.report.Errorf(name.Span, "%s has parameters, so it can only be called", source.Short(name.Text)).
			Hintf("give its arguments in brackets")
	}
}

// inlineUse is the name of an inline procedure within another one, or within itself.
type inlineUse struct {
	user *ast.Symbol
	name *ast.Name
}

// reportInlineCycles reports the uses that would be laid out for ever.
func (c *checker) reportInlineCycles() {
	used := make([][]int, len(c.Inlines))
	for _, use := range c.inlineUses {
		used[use.user.Index] = append(used[use.user.Index], use.name.Symbol.Index)
	}
	component := graph.Components(len(used), func(user int) []int { return used[user] })
	for _, use := range c.inlineUses {
		if component[use.user.Index] == component[use.name.Symbol.Index] {
			c.report.Errorf(use.name.Span, "this is recursion through the inline procedure %s", source.Short(use.name.Text)).
				Hintf("use a loop or a repeat instead")
		}
	}
}
