package parse

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// The limits that keep every pass's recursion shallow.
const (
	maxDepth      = 256  // statements and brackets within one another
	maxChain      = 4096 // operators in an expression, and links of else if
	maxDimensions = 16
	maxParameters = 32
)

// nesting is what encloses the next token of a 2.0 program.
type nesting struct {
	depth      int
	enclosing  *ast.Procedure
	loops      int // and repeats
	switches   int
	elseIfs    int
	brackets   int  // within which a line end is only a space
	operators  int  // in the outermost expression so far
	inner      int  // expressions
	comparing  bool // in a condition, where = means ==
	juxtaposed bool // in SEND's first operand, where "a (b)" is two operands and no call

	bareComparison ast.Expr // the last one, unless brackets have closed since
	expressionEnd  source.Span
}

// enter goes one level deeper, and reports whether that is within the limit.
func (p *parser) enter() bool {
	p.depth++
	if p.depth > maxDepth {
		p.stopAtLimit("statements and brackets are nested over the limit of %d deep", maxDepth)
	}
	return p.depth <= maxDepth
}

func (p *parser) leave() { p.depth-- }

// stopAtLimit ends the parse at a limit.
func (p *parser) stopAtLimit(format string, limit int) {
	p.report.Fatalf(p.token().Span, format, limit)
	p.line = nil
	p.ended = true
}

// expression parses a whole expression of 2.0, with C's precedence.
func (p *parser) expression() ast.Expr {
	if p.inner == 0 {
		p.operators = 0
	}
	p.inner++
	defer func() { p.inner-- }()

	condition := p.binary(levelLogicalOr)
	if !p.accept("?") {
		return condition
	}
	p.countOperator()
	p.brackets++
	then := p.expression()
	p.brackets--
	p.expect(":")
	p.skipLineEnds()
	otherwise := p.expression()
	return &ast.Choice{Span: condition.Where().To(p.last), Condition: condition, Then: then, Else: otherwise}
}

func (p *parser) countOperator() {
	p.operators++
	if p.operators > maxChain {
		p.stopAtLimit("the expression is over the limit of %d operators", maxChain)
	}
	p.skipLineEnds()
}

// binary parses operands joined by operators of this level or tighter.
func (p *parser) binary(loosest int) ast.Expr {
	x := p.unary()
	for {
		op, level := p.binaryOperator()
		if level < loosest {
			p.expressionEnd = p.last
			return x
		}
		p.take()
		p.countOperator()
		xBare := x == p.bareComparison
		y := p.binary(level + 1)
		at := x.Where().To(p.last)
		if level <= levelLogicalAnd {
			x = &ast.Logical{Span: at, Or: level == levelLogicalOr, X: x, Y: y}
			continue
		}
		e := p.binaries.add(ast.Binary{Span: at, Op: op, X: x, Y: y})
		p.warnOfPrecedence(e, xBare, y == p.bareComparison)
		if ast.IsComparison(op) {
			p.bareComparison = e
		}
		x = e
	}
}

func (p *parser) binaryOperator() (op vm.Op, level int) {
	if p.brackets > 0 {
		p.skipLineEnds()
	}
	switch token := p.token(); {
	case token.Is("=") && p.comparing:
		return vm.OpIfEqual, levelEquality
	case token.Is("--") && p.peek(1).IsNumber():
		return vm.OpAdd, levelSum // b--1, as 1.99 allows
	}
	return operatorOf(p.token())
}

func (p *parser) unary() ast.Expr {
	operator := p.token()
	if operator.Kind != scan.Symbol {
		return p.primary()
	}
	if operator.Is("-") && p.peek(1).IsNumber() {
		return p.negativeNumber()
	}
	if !operator.Is("-") && !operator.Is("+") && !operator.Is("!") && !operator.Is("~") {
		return p.primary()
	}
	symbol, start := operator.Text, p.take().Span
	p.countOperator()
	x := p.unary()
	at := start.To(p.last)
	switch symbol {
	case "-":
		return &ast.Negation{Span: at, X: x}
	case "!":
		return &ast.Binary{Span: at, Op: vm.OpIfEqual, X: x, Y: &ast.Number{Span: at}}
	case "~":
		return &ast.Binary{Span: at, Op: vm.OpXor, X: x, Y: &ast.Number{Span: at, Value: -1}}
	}
	return x
}

func (p *parser) primary() ast.Expr {
	switch token := p.token(); {
	case token.Is("("):
		return p.bracketed("(", ")")
	case token.IsName() && p.peek(1).Is("["):
		return p.element()
	case p.atCall() && (!p.juxtaposed || !p.peek(1).Spaced):
		return p.call()
	}
	return p.atom()
}

func (p *parser) bracketed(opening, closing string) ast.Expr {
	var inner ast.Expr
	p.inBrackets(opening, closing, func() { inner = p.expression() })
	if inner == nil {
		return &ast.Number{Span: p.last}
	}
	return inner
}

// inBrackets calls parse between two brackets, unless the first is wrong.
func (p *parser) inBrackets(opening, closing string, parse func()) {
	p.expect(opening)
	defer p.leave()
	if !p.enter() || p.failed {
		p.failed = true
		return
	}
	juxtaposed := p.juxtaposed
	p.juxtaposed = false
	p.brackets++
	p.skipLineEnds()
	parse()
	p.brackets--
	p.juxtaposed, p.bareComparison = juxtaposed, nil
	if token := p.token(); isIncrement(token) {
		p.fail(token.Span, "%s is a statement of its own, and cannot be in an expression", token.Text)
	}
	if !p.token().Is(closing) && p.token().File == p.last.File && p.token().Line() > p.last.Line() {
		p.fail(p.last.After(), "a %q is missing here", closing)
	}
	p.expect(closing)
}

func (p *parser) moreIndexes(indexes []ast.Expr) []ast.Expr {
	for p.token().Is("[") {
		if len(indexes) == maxDimensions {
			p.fail(p.token().Span, "the array is over the limit of %d dimensions", maxDimensions)
		}
		indexes = append(indexes, p.bracketed("[", "]"))
	}
	return indexes
}
