package parse

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/vm"
)

const structuredHint = "this is RW1 2.0, and a program is 2.0 only if it defines main()"

// classicProgram parses RW1 1.99: a header, then labels and commands up to END.
func (p *parser) classicProgram() {
	for ; !p.ended; p.nextLine() {
		p.openHeader()
		for p.peek(1).Is(":") {
			p.header.closed = true
			p.program.Body = appendStmt(p.program.Body, p.label())
		}
		switch {
		case p.failed || len(p.line) == 0:
		case p.token().IsWord("END") && !p.atAssignment():
			p.noteInclusion(p.reader.Inclusion())
			p.program.End = p.take().Span
			p.ignoreRemainder()
			return
		case p.atHeaderLine():
			p.headerLine()
		default:
			p.program.Body = appendStmt(p.program.Body, p.classicCommand())
			p.header.closed = p.header.closed || !p.failed
		}
		p.endClassicLine()
		p.noteInclusion(p.reader.Inclusion())
	}
	p.program.End = p.last
	p.report.Warnf(p.last.After(), "the program has no END").Hintf("one is supplied here")
}

func (p *parser) endClassicLine() {
	if token := p.token(); len(p.line) > 0 {
		problem := p.unexpected("the end of the line")
		switch {
		case token.Is(";"), token.Is("/") && len(p.line) > 1:
			problem.Hintf("in RW1 1.99 a line holds one command, and a comment starts with %%")
		case isOperator(token):
			problem.Hintf("an operand cannot be worked out in place: put it in a variable on the line before")
		}
	}
	p.failed = false
}

func (p *parser) classicCommand() ast.Stmt {
	switch token := p.token(); {
	case p.atAssignment():
		return p.classicAssignment()
	case token.IsWord("IF"):
		return p.classicBranch()
	}
	return p.command()
}

func (p *parser) classicAssignment() ast.Stmt {
	target := p.target()
	if p.failed {
		return nil
	}
	p.expect("=")
	value := p.classicValue()
	if isOperator(p.token()) {
		p.fail(p.token().Span, "a command can have only one operator").
			Hintf("split it: put part of the result in a variable, and finish on the next line")
	}
	return p.assignment(target, vm.OpMove, value)
}

// classicValue parses a, -a or a op b. A minus before digits is part of the number.
func (p *parser) classicValue() ast.Expr {
	if minus := p.token(); minus.Is("-") && !p.peek(1).IsNumber() {
		p.take()
		x := p.classicOperand()
		return &ast.Negation{Span: minus.To(p.last), X: x}
	}
	x := p.classicOperand()
	op, level := operatorOf(p.token())
	if level == 0 {
		return x
	}
	if p.token().Is("/") && (p.peek(1).Is("/") || p.peek(1).Is("*")) {
		p.endClassicLine()
		p.failed = true
	}
	if level <= levelLogicalAnd || ast.IsComparison(op) {
		p.unexpected("an arithmetic operator").Hintf("in RW1 1.99 only IF compares")
	}
	p.take()
	y := p.classicOperand()
	return p.binaries.add(ast.Binary{Span: x.Where().To(p.last), Op: op, X: x, Y: y})
}

func (p *parser) classicBranch() ast.Stmt {
	keyword := p.take().Span
	condition := p.classicOperand()
	op, _ := operatorOf(p.token())
	if p.token().Is("=") {
		op = vm.OpIfEqual
	}
	if ast.IsComparison(op) {
		p.take()
		y := p.classicOperand()
		condition = p.binaries.add(ast.Binary{Span: condition.Where().To(p.last), Op: op, X: condition, Y: y})
	}
	if isOperator(p.token()) {
		p.fail(p.token().Span, "IF can only compare two operands").
			Hintf("split it: work the value out in a variable first, or use a second IF")
	}
	if !p.accept(":") {
		p.unexpected(`":"`).Hintf("IF jumps to a label, as in IF N == 6 : FIRE")
	}
	label := p.name("a label")
	if p.failed {
		return nil
	}
	return &ast.Branch{Span: keyword.To(p.last), Condition: condition, Label: label}
}

// classicOperand parses a number, side, register, variable or element.
func (p *parser) classicOperand() ast.Expr {
	if p.token().IsName() && p.peek(1).Is("[") {
		return p.element()
	}
	return p.classicIndex()
}

func (p *parser) classicIndex() ast.Expr {
	switch token := p.token(); {
	case token.Is("-") && p.peek(1).IsNumber():
		return p.negativeNumber()
	case token.Is("-"):
		p.fail(token.Span, "only a number can have a minus sign here").Hintf("negate it on a line of its own, as in b = -a")
	case token.Is("("):
		p.fail(token.Span, "RW1 1.99 has no brackets").Hintf(structuredHint)
	case token.Kind == scan.Word && p.peek(1).Is("["):
		p.fail(token.Span, "an index cannot be an array element").Hintf("put it in a variable first")
	}
	return p.atom()
}
