package parse

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// contextualKeyword takes a word of the extensions. Each is a keyword only where
// a name could not stand, so that older robots can keep it as a name.
func (p *parser) contextualKeyword() source.Span {
	at := p.take().Span
	p.program.Extended = true
	p.program.Keywords = append(p.program.Keywords, at)
	return at
}

func (p *parser) atDeclaration(keyword string) bool {
	return p.token().IsWord(keyword) && p.peek(1).Kind == scan.Word
}

// newName takes the name that a declaration or a parameter introduces.
func (p *parser) newName(role string) *ast.Name {
	p.refuseKeyword(role)
	if token := p.token(); p.atRegister() {
		p.fail(token.Span, "%s is a register, and cannot be %s", token.Text, role)
	}
	return p.name(role)
}

// declarations appends what a var or a const declares. A failed declaration keeps
// its name, so that the checker does not report that as well.
func (p *parser) declarations(body []ast.Stmt, commas bool) []ast.Stmt {
	constant, role := p.token().IsWord("CONST"), "a variable"
	if constant {
		role = "a constant"
	} else if p.enclosing != nil {
		p.enclosing.HasLocals = true
	}
	p.contextualKeyword()
	for more := true; more; more = commas && p.accept(",") {
		p.skipLineEnds()
		d := &ast.Declaration{Name: p.newName(role), Constant: constant}
		if p.failed {
			break
		}
		d.Value = p.declaredValue(d)
		d.Span = d.Name.To(p.last)
		d.Scope = d.Span
		body = append(body, d)
	}
	return body
}

func (p *parser) declaredValue(d *ast.Declaration) ast.Expr {
	var zero ast.Expr = &ast.Number{Span: d.Name.Span}
	if token := p.token(); token.Is("[") {
		p.fail(token.Span, "only def declares an array").Hintf("arrays are global, as in def %s[10]", source.Short(d.Name.Text))
	}
	if !d.Constant && !p.token().Is("=") {
		return zero
	}
	p.expect("=")
	p.skipLineEnds()
	first := p.token().Span
	value := p.expression()
	d.Written = first.To(p.last)
	if d.Constant && p.enclosing == nil && !p.failed {
		value = p.overridden(d.Name, value)
	}
	if p.failed {
		return zero
	}
	return value
}

// overridden returns the value that a define gives a constant, if one does.
func (p *parser) overridden(name *ast.Name, value ast.Expr) ast.Expr {
	tokens, found := p.reader.Override(name.Text, name.Span)
	if !found {
		return value
	}
	// The define's text is a line of its own, which the Failed token ends without a word.
	line, last := p.line, p.last
	p.line = slices.Concat(tokens, []scan.Token{{Span: name.Span, Kind: scan.Failed}})
	value = p.expression()
	if !p.failed && len(p.line) > 1 {
		p.unexpected("the end of the value")
	}
	if p.failed {
		p.report.Errorf(name.Span, "the value that --define gives %s is not an expression", source.Short(name.Text))
	}
	p.line, p.last = line, last
	return value
}

// nestedBlock appends the statements in braces. They join the list itself, unless
// some are declarations, which need their scope.
func (p *parser) nestedBlock(body []ast.Stmt) []ast.Stmt {
	open, first := p.token().Span, len(body)
	body, closing := p.block(body)
	if !p.closeScope(body[first:]) {
		return body
	}
	return append(body[:first], &ast.Block{Span: open.To(closing), Body: slices.Clone(body[first:])})
}

// closeScope ends the scope of a list's declarations here, and reports whether it has any.
func (p *parser) closeScope(body []ast.Stmt) (declares bool) {
	if !p.program.Extended {
		return false
	}
	for _, stmt := range body {
		if d, ok := stmt.(*ast.Declaration); ok {
			d.Scope = d.To(p.last)
			declares = true
		}
	}
	return declares
}
