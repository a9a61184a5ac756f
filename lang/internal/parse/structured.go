package parse

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// structuredProgram parses RW1 2.0: header lines, arrays, constants and procedures.
func (p *parser) structuredProgram() {
	p.skipSeparators()
	for !p.ended {
		// Below main, even "end = 3" has always ended the program.
		if p.token().IsWord("END") && !p.atProcedure() && (p.sawMain || !p.atAssignment()) {
			p.program.End = p.take().Span
			p.ignoreRemainder()
			return
		}
		inclusion := p.reader.Inclusion()
		p.topLevel()
		p.noteInclusion(inclusion)
		p.skipSeparators()
	}
	p.program.End = p.last
}

func (p *parser) topLevel() {
	switch token := p.token(); {
	case p.atHeading():
		p.sawMain = p.sawMain || token.IsWord("main")
		p.program.Body = append(p.program.Body, p.procedure())
		return
	case token.IsWord("DEF"):
		p.program.Body = appendStmt(p.program.Body, p.command())
	case p.atDeclaration("CONST"):
		p.program.Body = p.declarations(p.program.Body, true)
	case p.atHeaderLine():
		p.headerLine()
	default:
		p.outsideProcedure()
	}
	p.endStatement()
}

func (p *parser) outsideProcedure() {
	switch token := p.token(); {
	case token.Is("}"):
		p.take()
		p.fail(token.Span, "this } closes nothing")
	case token.Is("{"):
		p.report.Errorf(token.Span, "this block belongs to no procedure").Hintf("a procedure starts with name()")
		p.program.Body, _ = p.block(p.program.Body)
	case p.atDeclaration("VAR"):
		p.fail(token.Span, "var is outside any procedure").Hintf("a global variable needs no declaration, and starts at 0")
	case p.atAssignment() && ast.IsKeyword(token.Text, scan.Structured):
		p.refuseKeyword("a variable")
	case p.atAssignment() || p.atCall() || p.peek(1).Is(":") || token.IsName() && ast.IsKeyword(token.Text, scan.Structured):
		p.report.Errorf(token.Span, "this statement is outside any procedure").Hintf("move it into main()")
		p.program.Body = p.statement(p.program.Body)
		p.failed = p.failed || !p.endsStatement(p.token())
	default:
		p.unknownCommand()
	}
}

// block appends the statements in braces, and returns the closing brace too.
func (p *parser) block(body []ast.Stmt) ([]ast.Stmt, source.Span) {
	p.inBraces(func() { body = p.statement(body) })
	return body, p.last
}

// inBraces calls parse until it comes to the closing brace.
func (p *parser) inBraces(parse func()) {
	open := p.take().Span
	p.skipSeparators()
	for !p.accept("}") {
		if p.ended || p.atNextProcedure() {
			if !p.braceLost {
				p.report.Errorf(open, "this { is never closed")
			}
			return
		}
		parse()
		p.skipSeparators()
	}
}

func (p *parser) skipSeparators() {
	p.skipLineEnds()
	for p.accept(";") {
		p.skipLineEnds()
	}
}

func (p *parser) endsStatement(token *scan.Token) bool {
	return token.Kind == scan.EndOfLine || token.Kind == scan.EndOfFile ||
		token.Is(";") || token.Is("}") || token.IsWord("ELSE") || token.IsWord("WHILE")
}

// endStatement checks that a simple statement ends here. After an error it
// skips to where the next one may start.
func (p *parser) endStatement() {
	if token := p.token(); !p.endsStatement(token) {
		if problem := p.unexpected("the end of the statement"); isIncrement(token) {
			problem.Hintf("%s is a statement of its own, and cannot be in an expression", token.Text)
		}
	}
	if !p.failed {
		p.noteRemainder()
		return
	}
	p.failed = false
	for open := 0; len(p.line) > 0; p.take() {
		switch token := p.token(); {
		case open == 0 && (token.Is(";") || token.Is("}")):
			return
		case token.Is("{") && len(p.line) == 1:
			p.skipBlock()
			return
		case token.Is("{"):
			open++
		case token.Is("}"):
			open--
		}
	}
}

// skipBlock passes the braces that belong to a failed statement, which would
// otherwise close the procedure early.
func (p *parser) skipBlock() {
	for open := 0; !p.ended; p.skipLineEnds() {
		if token := p.take(); token.Is("{") {
			open++
		} else if token.Is("}") {
			open--
		}
		if open == 0 {
			return
		}
	}
}
