package parse

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// atHead reports whether a switch or a repeat begins here. With empty brackets,
// its keyword is the name of a procedure.
func (p *parser) atHead(keyword string) bool {
	return p.token().IsWord(keyword) && p.peek(1).Is("(") && !p.peek(2).Is(")")
}

// head parses the keyword and the bracketed operands of a switch or a repeat. It
// recovers from errors at once, so that the body is still checked.
func (p *parser) head(most int) (at source.Span, operands []ast.Expr) {
	at = p.contextualKeyword()
	p.inBrackets("(", ")", func() {
		operands = append(operands, p.expression())
		for len(operands) < most && p.accept(",") {
			p.skipLineEnds()
			operands = append(operands, p.expression())
		}
	})
	if p.failed {
		p.skipCondition()
		operands = []ast.Expr{&ast.Number{Span: at}}
	}
	return at.To(p.last), operands
}

func (p *parser) repeatStatement() ast.Stmt {
	at, operands := p.head(2)
	stmt := &ast.Repeat{Span: at, Count: operands[0]}
	if len(operands) > 1 {
		stmt.Most = operands[1]
	}
	p.warnOfEmptyBody("repeat")
	stmt.Body = p.loopBody()
	stmt.Scope = at.To(p.last)
	return stmt
}

// atCase reports whether "case" or "default" comes next, and is no variable, label
// or procedure of that name.
func (p *parser) atCase() bool {
	next := p.peek(1)
	if p.token().IsWord("DEFAULT") {
		return next.Is(":") && p.switches > 0
	}
	return p.token().IsWord("CASE") && !p.atAssignment() && !next.Is(":") && (!next.Is("(") || p.switches > 0 && !p.peek(2).Is(")"))
}

func (p *parser) switchStatement() ast.Stmt {
	at, operands := p.head(1)
	stmt := &ast.Switch{Span: at, Value: operands[0]}
	p.bodySkipped = false
	p.skipLineEnds()
	if !p.token().Is("{") {
		p.unexpected(`"{"`).Hintf("the cases of a switch go in braces")
		p.endStatement()
		return stmt
	}
	cases := &caseList{Switch: stmt}
	p.switches++
	p.inBraces(func() { p.caseOrStatement(cases) })
	p.switches--
	cases.close(p)
	return stmt
}

// caseList is a switch while its cases are parsed.
type caseList struct {
	*ast.Switch
	sharing     bool        // the last case has no statement yet, so the next one joins it
	colon       source.Span // of the last case
	defaultCase source.Span
}

func (c *caseList) last() *ast.Case { return c.Cases[len(c.Cases)-1] }

func (c *caseList) close(p *parser) {
	if len(c.Cases) > 0 {
		p.closeScope(c.last().Body)
	}
}

func (p *parser) caseOrStatement(cases *caseList) {
	if !p.atCase() {
		if len(cases.Cases) == 0 {
			p.report.Errorf(p.token().Span, "this statement is in no case").Hintf("a switch starts with a case, as in case 1:")
			cases.Cases = append(cases.Cases, &ast.Case{})
		}
		cases.sharing = false
		cases.last().Body = p.statement(cases.last().Body)
		return
	}
	if cases.sharing {
		p.warnOfEmptyMacro(cases.colon)
	} else {
		cases.close(p)
		cases.Cases = append(cases.Cases, &ast.Case{})
	}
	p.caseValues(cases)
	if !p.accept(":") {
		p.unexpected(`":"`)
		p.endStatement()
	}
	cases.colon = p.last
	p.skipLineEnds()
	cases.sharing = !p.token().Is(";")
}

func (p *parser) caseValues(cases *caseList) {
	isDefault, current := p.token().IsWord("DEFAULT"), cases.last()
	keyword := p.contextualKeyword()
	if isDefault {
		if cases.defaultCase.File != nil {
			p.report.Errorf(keyword, "a second default; the first is on %s", cases.defaultCase.SeenFrom(keyword))
		}
		current.Default, cases.defaultCase = true, keyword
		return
	}
	for more := true; more; more = p.accept(",") {
		if p.token().Kind == scan.EndOfLine && p.last != keyword {
			p.skipLineEnds()
		}
		values := ast.Range{Low: p.expression()}
		if p.accept("..") {
			values.High = p.expression()
		}
		if !p.failed {
			current.Ranges = append(current.Ranges, values)
		}
	}
}
