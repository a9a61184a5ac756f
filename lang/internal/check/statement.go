package check

import (
	"strings"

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
		c.divisor(s.Op, s.Value)
	case *ast.Branch:
		s.Condition = c.value(s.Condition)
		c.label(s.Label)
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
	}
}

func (c *checker) initialiser(def *ast.Def) {
	for i, value := range def.Values {
		if name, ok := value.(*ast.Name); ok && c.structured && c.data[name.Text] == nil && c.labelNamed(name) == nil {
			c.label(name) // to say that there is none
			return
		}
		def.Values[i] = c.value(value)
		if _, constant := ast.Constant(def.Values[i]); !constant {
			c.report.Errorf(value.Where(), "an initialiser can hold only constants")
			return
		}
	}
	array := def.Array.Symbol.Array
	if size := array.Size(); array.Dimensions != nil && len(def.Values) > size {
		c.report.Errorf(def.Values[size].Where(), "%d values are too many for the %d cells of %s", len(def.Values), size, source.Short(array.Name))
	}
}

func (c *checker) command(command *ast.Command) {
	if command.Op == vm.OpGoto && c.structured {
		c.chooseGoto(command)
	}
	if command.Label != nil {
		c.label(command.Label)
	}
	if command.Target != nil {
		c.target(command.Target)
	}
	for i, operand := range command.Operands {
		command.Operands[i] = c.value(operand)
	}
	switch command.Op {
	case vm.OpAct:
		if side, constant := ast.Constant(command.Operands[0]); constant && (side < int16(vm.Front) || side > int16(vm.Left)) {
			c.report.Errorf(command.Operands[0].Where(), "side %d is outside 0..3", side).Hintf("the sides are FRONT, RIGHT, BACK and LEFT")
		}
	case vm.OpDump:
		if width, constant := ast.Constant(command.Operands[0]); constant && width < 1 {
			c.report.Errorf(command.Operands[0].Where(), "the width of DUMP must be 1 or more")
		}
	case vm.OpShot:
		c.shot(command.Target.(*ast.Element))
	case vm.OpSay, vm.OpTest:
		if !scan.IsASCII(command.Text) {
			c.report.Warnf(command.Span, "the phrase has letters outside ASCII").Hintf("the original game does not allow them")
		}
	}
}

// chooseGoto makes "goto name" a jump to a value if the name has one.
func (c *checker) chooseGoto(command *ast.Command) {
	name, label := command.Label, c.labelNamed(command.Label)
	var value ast.Expr = name
	if register, found := ast.RegisterNamed(name.Text); found && label == nil {
		value = &ast.Register{Span: name.Span, Register: register}
	} else if variable := c.data[name.Text]; variable == nil || !variable.Set {
		return
	} else if label != nil {
		c.report.Warnf(name.Span, "the variable %s hides the label, so this jumps to the variable's value", source.Short(name.Text)).
			Hintf("rename one of them")
	}
	command.Op, command.Label, command.Operands = vm.OpGotoValue, nil, []ast.Expr{value}
}

// phrase finds the values in a SAY.
func (c *checker) phrase(stmt ast.Stmt) {
	say, ok := stmt.(*ast.Command)
	if !ok || say.Op != vm.OpSay {
		return
	}
	parts := strings.Split(say.Text, "&")
	say.Texts = []string{parts[0]}
	for _, part := range parts[1:] {
		rest := strings.TrimLeftFunc(part, scan.IsNamePart)
		if value := c.valueNamed(part[:len(part)-len(rest)], say.Span); value != nil {
			say.Op = vm.OpSayValues
			say.Operands = append(say.Operands, value)
			say.Texts = append(say.Texts, rest)
		} else {
			say.Texts[len(say.Texts)-1] += "&" + part
		}
	}
}

func (c *checker) valueNamed(word string, at source.Span) ast.Expr {
	if register, found := ast.RegisterNamed(word); found {
		return &ast.Register{Span: at, Register: register}
	}
	variable := c.data[word]
	if variable == nil || variable.Kind != ast.VariableSymbol {
		return nil
	}
	if offset := strings.Index(at.Text(), "&"+word); offset >= 0 {
		at.Start += int32(offset + len("&"))
		at.End = at.Start + int32(len(word))
	}
	name := &ast.Name{Span: at, Text: word}
	bind(name, variable)
	variable.Read = true
	return name
}

func (c *checker) shot(first *ast.Element) {
	if first.Array.Symbol == nil || len(first.Array.Symbol.Array.Dimensions) != 1 || len(first.Indexes) != 1 {
		return
	}
	size := first.Array.Symbol.Array.Size()
	if index, constant := ast.Constant(first.Indexes[0]); constant && int(index) < size && int(index)+vm.ShotSize > size {
		c.report.Errorf(first.Span, "SHOT needs %d cells from index %d, and %s has %d", vm.ShotSize, index, source.Short(first.Array.Text), size)
	}
}
