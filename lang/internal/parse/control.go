package parse

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
)

// condition parses the test of an if or a while. It recovers from errors at
// once, so that the body is still checked.
func (p *parser) condition() ast.Expr {
	p.comparing = true
	condition := p.expression()
	p.comparing = false
	if token := p.token(); token.Is(")") || token.Is("]") || token.Kind == scan.Invalid {
		p.unexpected("a statement")
	}
	if p.failed {
		p.skipCondition()
		return &ast.Register{Span: p.last}
	}
	return condition
}

// skipCondition drops the rest of a failed condition, which may take a body
// without braces with it.
func (p *parser) skipCondition() {
	p.failed = false
	for len(p.line) > 0 && !p.token().Is("{") && !p.token().Is("}") {
		p.take()
	}
	p.bodySkipped = !p.token().Is("{")
}

func (p *parser) ifStatement() ast.Stmt {
	keyword := p.take().Span
	condition := p.condition()
	if !p.bodySkipped && p.accept(":") {
		label := p.name("a label")
		branch, failed := &ast.Branch{Span: keyword.To(p.last), Condition: condition, Label: label}, p.failed
		p.endStatement()
		if failed {
			return nil
		}
		return branch
	}
	stmt := &ast.If{Span: keyword.To(p.last), Condition: condition}
	semicolon, empty := p.token().Span, !p.bodySkipped && p.atBareSemicolon()
	stmt.Then = p.body()
	p.skipSeparators()
	if p.token().IsWord("ELSE") && !p.peek(1).Is(":") {
		p.take()
		stmt.Else = p.elseBranch()
	} else if empty {
		p.warnOfSemicolon(semicolon, "if")
	}
	return stmt
}

// elseBranch does not count "else if" as nesting, which it does not look like.
func (p *parser) elseBranch() []ast.Stmt {
	p.skipLineEnds()
	if !p.token().IsWord("IF") || p.peek(1).Is(":") {
		p.warnOfEmptyBody("else")
		return p.body()
	}
	p.elseIfs++
	defer func() { p.elseIfs-- }()
	if p.elseIfs > maxChain {
		p.stopAtLimit("the chain of else if is over the limit of %d", maxChain)
		return nil
	}
	return appendStmt(nil, p.ifStatement())
}

func (p *parser) loopBody() []ast.Stmt {
	// An empty loop is how a robot waits, unless braces follow that seem to be its body.
	if p.peek(1).Is("{") {
		p.warnOfEmptyBody("loop")
	}
	p.loops++
	defer func() { p.loops-- }()
	return p.body()
}

func (p *parser) whileLoop() ast.Stmt {
	keyword := p.take().Span
	loop := &ast.Loop{Condition: p.condition()}
	loop.Span = keyword.To(p.last)
	loop.Body = p.loopBody()
	return loop
}

func (p *parser) doLoop() ast.Stmt {
	loop := &ast.Loop{Span: p.take().Span, BodyFirst: true}
	loop.Body = p.loopBody()
	p.skipSeparators()
	if !p.token().IsWord("WHILE") {
		p.unexpected("the while that ends a do loop")
		return loop
	}
	keyword := p.take().Span
	loop.Condition = p.condition()
	p.bodySkipped = false
	loop.Span = keyword.To(p.last)
	return loop
}

func (p *parser) forLoop() ast.Stmt {
	keyword, loop := p.take().Span, &ast.Loop{}
	p.expect("(")
	p.brackets++
	p.forParts(loop)
	p.brackets--
	p.expect(")")
	if p.failed {
		loop.Condition = nil
		p.skipCondition()
	}
	loop.Span = keyword.To(p.last)
	loop.Body = p.loopBody()
	p.closeScope(loop.Init)
	return loop
}

// forParts parses the three parts of a for. Where semicolons split them, commas
// may list several statements in the first and the last, as in C.
func (p *parser) forParts(loop *ast.Loop) {
	separator := p.forSeparator()
	statements := func(closing string) (list []ast.Stmt) {
		p.skipLineEnds()
		for more := !p.token().Is(closing); more; more = separator == ";" && p.accept(",") {
			p.skipLineEnds()
			if token := p.token(); token.IsWord("BREAK") || token.IsWord("CONTINUE") {
				p.unexpected("an assignment or a command")
			}
			if closing != ")" && p.atDeclaration("VAR") {
				list = p.declarations(list, separator == ";")
			} else {
				list = appendStmt(list, p.simpleStatement())
			}
		}
		p.skipLineEnds()
		return list
	}
	separate := func() {
		if !p.accept(";") && !p.accept(",") {
			p.unexpected(`";" or ","`)
		}
		p.skipLineEnds()
	}
	loop.Init = statements(separator)
	separate()
	if !p.token().Is(";") && !p.token().Is(",") {
		p.comparing = true
		loop.Condition = p.expression()
		p.comparing = false
	}
	separate()
	loop.Post = statements(")")
}

// forSeparator looks along the line for a semicolon within the for's brackets.
func (p *parser) forSeparator() string {
	for i, open := 0, 1; i < len(p.line) && open > 0 && !p.line[i].IsWord("FOR"); i++ {
		switch token := p.line[i]; {
		case token.Is(";"):
			return ";"
		case token.Is("("):
			open++
		case token.Is(")"):
			open--
		}
	}
	return ","
}
