package check

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

func (c *checker) statement(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Assign:
		c.target(s.Target)
		s.Value = c.value(s.Value)
	case *ast.Branch:
		s.Condition = c.value(s.Condition)
		c.address(s.Label)
	case *ast.If:
		s.Condition = c.value(s.Condition)
	case *ast.Loop:
		if s.Condition != nil {
			s.Condition = c.value(s.Condition)
		}
	case *ast.Def:
		c.initialiser(s)
	case *ast.Command:
		c.command(s)
	case *ast.Call:
		c.call(s.Name, len(s.Arguments), s.Span)
		ast.Operands(s, c.resolve)
	default:
		ast.Expressions(stmt, c.resolve)
	}
}

func (c *checker) initialiser(def *ast.Def) {
	labels := 0
	var previous ast.Expr // the parser gives a run of copies one node
	for i, value := range def.Values {
		if value == previous {
			def.Values[i] = def.Values[i-1]
		} else if name, ok := value.(*ast.Name); ok && c.structured && name.Symbol == nil && c.data[name.Text] == nil && c.labelNamed(name) == nil {
			c.label(name) // to say that there is none
			def.Values = def.Values[:i]
			return
		} else {
			def.Values[i] = c.value(value)
		}
		previous = value
		if isLabel(value) {
			labels++
		}
	}
	if def.Array.Symbol == nil {
		return
	}
	array := def.Array.Symbol.Array
	switch size := array.Size(); {
	case array.Dimensions == nil:
	case len(def.Values) > size:
		c.report.Errorf(def.Values[size].Where(), "%d values are too many for the %d cells of %s", len(def.Values), size, source.Short(array.Name))
	case labels > 0 && labels == len(def.Values):
		c.tables = append(c.tables, def)
	}
}

func isLabel(e ast.Expr) bool {
	name, ok := e.(*ast.Name)
	return ok && name.Symbol != nil && (name.Symbol.Kind == ast.LabelSymbol || name.Symbol.Kind == ast.ProcedureSymbol)
}

func (c *checker) command(command *ast.Command) {
	if command.Op == vm.OpGoto && c.structured {
		c.chooseGoto(command)
	}
	if command.Op == vm.OpCall {
		c.call(command.Label, 0, command.Span)
	} else if command.Label != nil {
		c.address(command.Label)
	}
	if command.Target != nil {
		c.target(command.Target)
	}
	for i, operand := range command.Operands {
		command.Operands[i] = c.value(operand)
	}
	if !scan.IsASCII(command.Text) {
		c.report.Warnf(command.Span, "the phrase has letters outside ASCII").Hintf("the original game does not allow them")
	}
}

// chooseGoto makes "goto name" a jump to a value if the name has one.
func (c *checker) chooseGoto(command *ast.Command) {
	name, label := command.Label, c.labelNamed(command.Label)
	var value ast.Expr = name
	switch register, isRegister := ast.RegisterNamed(name.Text); {
	case isRegister && label == nil:
		value = &ast.Register{Span: name.Span, Register: register}
	case !c.hidesLabels(name):
		return
	case label != nil && (name.Symbol == nil || name.Symbol.Kind != ast.ParameterSymbol):
		c.report.Warnf(name.Span, "the variable %s hides the label, so this jumps to the variable's value", source.Short(name.Text)).
			Hintf("rename one of them")
	}
	command.Op, command.Label, command.Operands = vm.OpGotoValue, nil, []ast.Expr{value}
}
