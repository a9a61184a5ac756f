package parse

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/vm"
)

// statement appends one statement of 2.0 and any labels before it.
func (p *parser) statement(body []ast.Stmt) []ast.Stmt {
	for p.token().Kind == scan.Word && p.peek(1).Is(":") {
		body = appendStmt(body, p.label())
		p.skipLineEnds()
		if p.switches > 0 && p.atCase() {
			return body
		}
	}
	defer p.leave()
	if !p.enter() {
		return body
	}
	switch token := p.token(); {
	case token.Is("{"):
		body = p.nestedBlock(body)
	case token.Is("}") || token.Kind == scan.EndOfFile || p.accept(";"):
	case p.atAssignment():
		body = p.endAndAppend(body, p.simpleStatement())
	case token.IsWord("IF"):
		body = appendStmt(body, p.ifStatement())
	case token.IsWord("WHILE"):
		body = append(body, p.whileLoop())
	case token.IsWord("DO"):
		body = p.endAndAppend(body, p.doLoop())
	case token.IsWord("FOR"):
		body = append(body, p.forLoop())
	case p.atHead("SWITCH"):
		body = append(body, p.switchStatement())
	case p.atHead("REPEAT"):
		body = append(body, p.repeatStatement())
	case p.atDeclaration("VAR") || p.atDeclaration("CONST"):
		body = p.declarations(body, true)
		p.endStatement()
	case token.IsWord("ELSE"):
		p.report.Errorf(p.take().Span, "this else has no if").Hintf("several statements under an if need braces")
	default:
		body = p.endAndAppend(body, p.simpleStatement())
	}
	return body
}

func (p *parser) endAndAppend(body []ast.Stmt, stmt ast.Stmt) []ast.Stmt {
	p.endStatement()
	return appendStmt(body, stmt)
}

// body parses what an if, else or loop governs.
func (p *parser) body() []ast.Stmt {
	p.skipLineEnds()
	skipped := p.bodySkipped && !p.token().Is("{")
	p.bodySkipped = false
	if skipped {
		return nil
	}
	if p.token().Is("}") || p.ended {
		p.report.Errorf(p.last.After(), "a statement is missing here").Hintf("an empty one is ; or {}")
	}
	head := p.last
	body := p.statement(nil)
	p.warnOfSplitMacro(head)
	return body
}

func (p *parser) simpleStatement() ast.Stmt {
	switch token := p.token(); {
	case p.atAssignment() || isIncrement(token):
		return p.structuredAssignment()
	case token.IsWord("BREAK") || token.IsWord("CONTINUE"):
		if p.loops == 0 && (p.switches == 0 || token.IsWord("CONTINUE")) {
			p.fail(token.Span, "%s is outside any loop", token.Text)
			return nil
		}
		return &ast.Break{Span: p.take().Span, Continue: token.IsWord("CONTINUE")}
	case token.IsWord("RETURN") && (!p.peek(1).Is("(") || !p.peek(2).Is(")")):
		return p.returnStatement()
	case p.atCase():
		p.fail(token.Span, "%s is not directly within a switch", token.Text)
		return nil
	case p.atCall() || token.Called && token.IsName() && !ast.IsKeyword(token.Text, scan.Structured):
		return p.callStatement()
	case p.atHeaderLine() && !p.endsStatement(p.peek(1)):
		p.fail(token.Span, "this line belongs in the header").Hintf("move it out of the procedure")
		return nil
	}
	return p.command()
}

// compoundOperator returns the operation of +=, ++ and their like.
func compoundOperator(token *scan.Token) (vm.Op, bool) {
	if token.Kind != scan.Symbol {
		return 0, false
	}
	symbol, assigns := strings.CutSuffix(token.Text, "=")
	if isIncrement(token) {
		symbol, assigns = symbol[:1], true
	}
	op, level := symbolOperator(symbol)
	return op, assigns && level > 0 && !ast.IsComparison(op)
}

// isIncrement reports whether a token is ++ or --.
func isIncrement(token *scan.Token) bool { return token.Is("++") || token.Is("--") }

func (p *parser) structuredAssignment() ast.Stmt {
	var operator scan.Token
	prefix := p.token().Kind == scan.Symbol
	if prefix {
		operator = *p.take()
	}
	target := p.target()
	if p.failed {
		return nil
	}
	if !prefix {
		operator = *p.token()
		if _, compound := compoundOperator(&operator); !compound && !operator.Is("=") {
			p.unexpected(`"="`)
		}
		p.take()
	}
	op, compound := compoundOperator(&operator)
	if !compound {
		op = vm.OpMove
	}
	if isIncrement(&operator) {
		return p.assignment(target, op, &ast.Number{Span: operator.Span, Value: 1})
	}
	p.skipLineEnds()
	return p.assignment(target, op, p.expression())
}
