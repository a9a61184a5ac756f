package parse

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// These warnings are about text that parses, but not as its author would read it.
// Only the parser can give them, since the tree has no brackets, macros or comments.

// atBareSemicolon reports whether the author put a semicolon right after the last token.
func (p *parser) atBareSemicolon() bool {
	next := p.token()
	return next.Is(";") && next.File == p.last.File && next.Start >= p.last.End && next.Span.Text() == ";" &&
		strings.TrimSpace(next.File.Text[p.last.End:next.Start]) == ""
}

func (p *parser) warnOfEmptyBody(statement string) {
	if p.atBareSemicolon() {
		p.warnOfSemicolon(p.token().Span, statement)
	}
}

func (p *parser) warnOfSemicolon(semicolon source.Span, statement string) {
	p.report.Warnf(semicolon, "this ; ends the %s, so what follows is no part of it", statement).
		Hintf("remove it, or write {} if the %s is meant to do nothing", statement)
}

// warnOfSplitMacro warns if the statement that an if or a loop governs ends in the
// middle of a macro, which did not also give the if or the loop.
func (p *parser) warnOfSplitMacro(head source.Span) {
	use, next := p.last, p.token()
	if next.Is(";") {
		use, next = next.Span, p.peek(1)
	} else if next.Span != use {
		return
	}
	if use != head && strings.HasPrefix(use.Text(), "@") && !p.endsStatement(next) && next.Kind != scan.Failed {
		p.report.Warnf(use, "%s is several statements, and only the first is governed here", source.Short(use.Text())).
			Hintf("put braces around it, or make it an inline procedure")
	}
}

// warnOfEmptyMacro warns if a case shares the next one, which starts here, only
// because a macro after its colon stands for nothing.
func (p *parser) warnOfEmptyMacro(colon source.Span) {
	next := p.token().Span
	if next.File != colon.File || next.Start < colon.End {
		return
	}
	between := &source.File{Text: next.File.Text[colon.End:next.Start]}
	if line := scan.New(between, scan.Structured).Line(nil); len(line) > 0 && line[0].Kind == scan.Macro {
		p.report.Warnf(colon, "@%s stands for nothing, so this case shares the statements of the next", source.Short(line[0].Text)).
			Hintf("put braces around it")
	}
}

// warnOfPrecedence takes a new binary expression, and which of its operands are
// comparisons without brackets.
func (p *parser) warnOfPrecedence(e *ast.Binary, xBare, yBare bool) {
	switch {
	case ast.IsComparison(e.Op):
		if xBare && isEquality(e.X.(*ast.Binary).Op) == isEquality(e.Op) {
			p.report.Warnf(e.Span, "this compares the result of a comparison, which is 0 or 1").
				Hintf("join two comparisons with &&, as in 1 < D && D < 5")
		}
	case isBitwise(e.Op) && (xBare && !givesTruth(e.Y) || yBare && !givesTruth(e.X)):
		p.report.Warnf(e.Span, "the comparison here is worked out first, since it binds more tightly than & | and ^").
			Hintf("use brackets, as in (N & 1) == 0")
	}
}

func isEquality(op vm.Op) bool { return op == vm.OpIfEqual || op == vm.OpIfNotEqual }
func isBitwise(op vm.Op) bool  { return op == vm.OpAnd || op == vm.OpOr || op == vm.OpXor }

// givesTruth reports whether an expression looks meant to give 0 or 1.
func givesTruth(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Logical:
		return true
	case *ast.Binary:
		return ast.IsComparison(e.Op) || isBitwise(e.Op) && givesTruth(e.Y)
	}
	return false
}

// noteRemainder records a comment on the next line that could be meant as a % and
// its right operand, if this line ends in an expression.
func (p *parser) noteRemainder() {
	if p.token().Kind != scan.EndOfLine || p.last != p.expressionEnd {
		return
	}
	at, tokens := p.reader.PercentLine()
	if !readsAsOperand(tokens) {
		return
	}
	remainder := ast.Remainder{Span: at}
	if _, register := ast.RegisterNamed(tokens[0].Text); tokens[0].IsName() && !register {
		remainder.Name = tokens[0].Text
	}
	p.program.Remainders = append(p.program.Remainders, remainder)
}

// readsAsOperand reports whether tokens are operands with operators between them, as
// prose is not.
func readsAsOperand(tokens []scan.Token) bool {
	afterOperand := false
	for i := range tokens {
		switch token := &tokens[i]; {
		case token.Is(";") || token.Is("}"):
			return afterOperand
		case afterOperand && (isOperator(token) || token.Is("[") || token.Is(",") || token.Is("(") && !token.Spaced):
			afterOperand = false
		case afterOperand && (token.Is(")") || token.Is("]")), !afterOperand && (token.Is("(") || token.Is("-") || token.Is("~") || token.Is("!")):
		case !afterOperand && (token.Kind == scan.Word || token.Kind == scan.Macro):
			afterOperand = true
		default:
			return false
		}
	}
	return afterOperand
}
