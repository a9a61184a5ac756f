package parse

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
)

// atCall reports whether name( comes next, and is not a command or a side before
// an operand in brackets.
func (p *parser) atCall() bool {
	return p.structured() && p.token().IsName() && p.peek(1).Is("(") && !ast.IsKeyword(p.token().Text, scan.Structured) && !p.atRegister()
}

func (p *parser) atRegister() bool {
	_, found := ast.RegisterNamed(p.token().Text)
	return found
}

// atProcedure reports whether a procedure's heading could come next. One without
// parameters may be named like a keyword.
func (p *parser) atProcedure() bool {
	token := p.token()
	return p.atCall() || token.IsName() && (p.peek(1).Is("(") && p.peek(2).Is(")") || p.atHeadingFromMacro())
}

// atHeadingFromMacro reports whether "@name()" has given a procedure's name.
func (p *parser) atHeadingFromMacro() bool {
	return p.token().Called && p.enclosing == nil && (p.peek(1).Is("{") || p.peek(1).Kind == scan.EndOfLine)
}

func (p *parser) atInline() bool {
	return p.token().IsWord("INLINE") && p.peek(1).IsName() && p.peek(2).Is("(")
}

// atHeading reports whether a procedure starts here, where no statement can. It takes
// one that has a keyword for its name too, to say what is wrong with that.
func (p *parser) atHeading() bool {
	switch end := p.afterParameters(); {
	case p.atInline():
		return true
	case p.atProcedure():
		return !p.peek(2).IsNumber()
	default:
		return p.token().IsName() && p.peek(1).Is("(") && p.peek(end).Is(")") && p.peek(end+1).Is("{") &&
			ast.HasWord(ast.CommandWords, p.token().Text) && !p.token().IsWord("IF")
	}
}

// afterParameters returns how far ahead the names and commas after "name(" end.
func (p *parser) afterParameters() int {
	end := 2
	for end < 2*maxParameters+2 && (p.peek(end).IsName() || p.peek(end).Is(",")) {
		end++
	}
	return end
}

// atNextProcedure reports whether a heading comes where a statement should, which
// shows that a brace is missing. Only its own brace tells most headings from a call,
// and only its indent tells one with parameters from a misspelt "while (a) {".
func (p *parser) atNextProcedure() bool {
	if !p.peek(1).Is("(") && !p.peek(2).Is("(") && !p.token().Called {
		return false
	}
	at := p.token().Span
	startsLine := at.Start == 0 || at.File.Text[at.Start-1] == '\n'
	switch {
	case p.atInline():
		return startsLine
	case !p.atProcedure() || p.atHead("SWITCH") || p.atHead("REPEAT"):
		return false
	}
	end := p.afterParameters()
	return p.peek(end).Is(")") && (end == 2 || startsLine) && (p.peek(end+1).Is("{") || p.token().IsWord("main"))
}

func (p *parser) procedure() ast.Stmt {
	procedure := &ast.Procedure{Span: p.token().Span, Inline: p.atInline()}
	if procedure.Inline {
		p.contextualKeyword()
	}
	// Only "call" could run one that is named like a keyword.
	if name := p.token(); (procedure.Inline || !p.peek(2).Is(")")) && p.peek(1).Is("(") && !p.atCall() {
		p.report.Errorf(name.Span, "%s is a keyword or a register, and cannot name this procedure", name.Text)
	}
	procedure.Name = p.nameAndList("parameters", func() { procedure.Parameters = append(procedure.Parameters, p.newName("a parameter")) })
	if p.failed {
		p.skipCondition()
		p.bodySkipped = false
	}
	p.program.Extended = p.program.Extended || len(procedure.Parameters) > 0
	procedure.Span = procedure.To(p.last)
	p.skipLineEnds()
	if !p.token().Is("{") {
		p.unexpected(`"{"`).Hintf("a procedure's body goes in braces")
		p.failed = false
		return procedure
	}
	p.enclosing = procedure
	procedure.Body, procedure.Close = p.block(nil)
	p.enclosing = nil
	p.closeScope(procedure.Body)
	return procedure
}

// nameAndList parses name(...), and calls parse for each of the items in the brackets.
func (p *parser) nameAndList(items string, parse func()) *ast.Name {
	bracketsTaken := p.token().Called && !p.peek(1).Is("(")
	name := p.name("a procedure")
	if bracketsTaken {
		return name
	}
	p.inBrackets("(", ")", func() {
		for count, more := 0, !p.token().Is(")"); more; count++ {
			if count == maxParameters {
				p.fail(p.token().Span, "the %s are over the limit of %d", items, maxParameters)
				return
			}
			parse()
			p.skipLineEnds()
			more = p.accept(",")
			p.skipLineEnds()
		}
	})
	return name
}

func (p *parser) call() *ast.Call {
	p.program.Extended = true
	call := &ast.Call{}
	call.Name = p.nameAndList("arguments", func() {
		if p.inner > 0 {
			p.countOperator()
		}
		call.Arguments = append(call.Arguments, p.expression())
	})
	call.Span = call.Name.To(p.last)
	return call
}

func (p *parser) callStatement() ast.Stmt {
	call := p.call()
	if p.brackets == 0 && !p.endsStatement(p.token()) {
		p.unexpected("the end of the statement").Suggest(call.Name.Text, strings.SplitSeq("if while for switch repeat", " "))
	}
	if p.failed {
		return nil
	}
	return call
}

func (p *parser) returnStatement() ast.Stmt {
	stmt := &ast.Return{Span: p.contextualKeyword()}
	if !p.endsStatement(p.token()) {
		stmt.Value = p.expression()
		stmt.Span = stmt.To(p.last)
	}
	if p.enclosing != nil && stmt.Value != nil {
		p.enclosing.HasResult = true
	}
	if p.failed {
		return nil
	}
	return stmt
}
