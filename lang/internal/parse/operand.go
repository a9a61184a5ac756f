package parse

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// The levels of C's binary operators, from the loosest.
const (
	levelLogicalOr = iota + 1
	levelLogicalAnd
	levelOr
	levelXor
	levelAnd
	levelEquality
	levelOrder
	levelShift
	levelSum
	levelProduct
)

// operatorOf returns a binary operator's operation and level, or level 0.
func operatorOf(token *scan.Token) (op vm.Op, level int) {
	switch {
	case token.Kind == scan.Symbol:
		return symbolOperator(token.Text)
	case token.IsWord("MOD"):
		return vm.OpModulo, levelProduct
	}
	return 0, 0
}

func symbolOperator(symbol string) (op vm.Op, level int) {
	switch symbol {
	case "||":
		return vm.OpOr, levelLogicalOr
	case "&&":
		return vm.OpAnd, levelLogicalAnd
	case "|":
		return vm.OpOr, levelOr
	case "^":
		return vm.OpXor, levelXor
	case "&":
		return vm.OpAnd, levelAnd
	case "==":
		return vm.OpIfEqual, levelEquality
	case "!=", "<>":
		return vm.OpIfNotEqual, levelEquality
	case "<":
		return vm.OpIfLess, levelOrder
	case "<=":
		return vm.OpIfLessOrEqual, levelOrder
	case ">":
		return vm.OpIfGreater, levelOrder
	case ">=":
		return vm.OpIfGreaterOrEqual, levelOrder
	case "<<":
		return vm.OpShiftLeft, levelShift
	case ">>":
		return vm.OpShiftRight, levelShift
	case "+":
		return vm.OpAdd, levelSum
	case "-":
		return vm.OpSubtract, levelSum
	case "*":
		return vm.OpMultiply, levelProduct
	case "/":
		return vm.OpDivide, levelProduct
	case "%":
		return vm.OpModulo, levelProduct
	}
	return 0, 0
}

func isOperator(token *scan.Token) bool {
	_, level := operatorOf(token)
	return level > 0
}

// operand parses what a command works on.
func (p *parser) operand() ast.Expr {
	if p.structured() {
		return p.expression()
	}
	return p.classicOperand()
}

// atom parses a number, side, register or variable.
func (p *parser) atom() ast.Expr {
	token := p.token()
	if token.IsNumber() {
		return p.number(token.Span, 1)
	}
	if token.Kind != scan.Word {
		p.unexpected("a number, a register or a variable")
		return &ast.Number{Span: token.Span}
	}
	if side, found := ast.SideNamed(token.Text); found {
		return &ast.Number{Span: p.take().Span, Value: int16(side)}
	}
	if register, found := ast.RegisterNamed(token.Text); found {
		return &ast.Register{Span: p.take().Span, Register: register}
	}
	if !p.structured() || !p.endsOperand(p.peek(1)) {
		p.refuseKeyword("a variable")
	}
	return p.name("a variable")
}

// endsOperand reports whether a token can follow a label that is used as a value.
// A label may be named like a keyword, so only the checker can refuse one there.
func (p *parser) endsOperand(next *scan.Token) bool {
	return p.endsStatement(next) || next.Kind == scan.Symbol && !next.Is("(") && !next.Is("{")
}

func (p *parser) refuseKeyword(role string) {
	if token := p.token(); token.Kind == scan.Word && ast.IsKeyword(token.Text, p.program.Dialect) {
		p.fail(token.Span, "%s is a keyword, and cannot be %s", token.Text, role)
	}
}

func (p *parser) negativeNumber() ast.Expr { return p.number(p.take().Span, -1) }

// number parses digits. Hex gives all 16 bits, so 0xFFFF is -1.
func (p *parser) number(start source.Span, sign int64) ast.Expr {
	token := p.take()
	at := start.To(token.Span)
	digits, hex := strings.CutPrefix(strings.ToLower(token.Text), "0x")
	base, least, most := 10, int64(math.MinInt16), int64(math.MaxInt16)
	if hex {
		base, least, most = 16, -math.MaxUint16, math.MaxUint16
	}
	value, err := strconv.ParseInt(digits, base, 32)
	value *= sign
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		p.fail(at, "%v is not a number", token).Hintf("a name cannot start with a digit")
	case hex && !p.structured():
		p.fail(at, "RW1 1.99 has only decimal numbers").Hintf("write %d", int16(value))
	case value < least || value > most:
		p.fail(at, "the number is outside %d..%d", math.MinInt16, math.MaxInt16).Hintf("values have 16 bits")
	}
	return p.numbers.add(ast.Number{Span: at, Value: int16(value)})
}

// target parses what a command writes to.
func (p *parser) target() ast.Expr {
	if p.peek(1).Is("[") {
		return p.element()
	}
	if !p.token().IsName() {
		p.unexpected("a variable, an array element or one of X Y D N K")
	}
	p.refuseKeyword("a variable")
	target := p.atom()
	if r, ok := target.(*ast.Register); ok && r.Register > vm.K {
		p.fail(r.Span, "the register %v cannot be set", r.Register).
			Hintf("only X Y D N K can; for a variable, write %s", strings.ToLower(r.Register.String()))
	}
	return target
}

func (p *parser) element() ast.Expr {
	array := p.arrayName()
	indexes := p.indexes()
	return &ast.Element{Span: array.To(p.last), Array: array, Indexes: indexes}
}

func (p *parser) arrayName() *ast.Name {
	p.refuseKeyword("an array")
	if _, found := ast.RegisterNamed(p.token().Text); found {
		p.fail(p.token().Span, "%s is a register, and cannot be an array", p.token().Text)
	}
	return p.name("an array")
}

func (p *parser) indexes() []ast.Expr {
	if p.structured() {
		return p.moreIndexes([]ast.Expr{p.bracketed("[", "]")})
	}
	p.expect("[")
	index := p.classicIndex()
	if isOperator(p.token()) {
		p.fail(p.token().Span, "an index cannot have an operator").Hintf("split it: work the index out in a variable first")
	}
	p.expect("]")
	if p.token().Is("[") {
		p.fail(p.token().Span, "in RW1 1.99 an array has one dimension").Hintf(structuredHint)
	}
	return []ast.Expr{index}
}
