package parse

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// unsupportedWords are the original's commands for drawing and for networks.
const unsupportedWords = "PIXEL PLANE TEXT FILL SELECT SET COMMAND SENDP RECVP COPYP IFY IFN"

// commands gives the operation of each command by its keyword. IF has rules of its own.
var commands = map[string]vm.Op{
	"GOTO": vm.OpGoto, "CALL": vm.OpCall, "RET": vm.OpReturn, "POP": vm.OpPop, "END": vm.OpEnd,
	"DEF": vm.OpDeclare, "SHOT": vm.OpShot, "LEFT": vm.OpLeft, "RIGHT": vm.OpRight, "STEP": vm.OpStep,
	"ACT": vm.OpAct, "RADAR": vm.OpRadar, "SPY": vm.OpSpy, "SAY": vm.OpSay, "TEST": vm.OpTest,
	"SEND": vm.OpSend, "RECV": vm.OpReceive, "PRINT": vm.OpPrint, "DUMP": vm.OpDump,
}

// usages shows each keyword of the extensions in use.
var usages = map[string]string{
	"SWITCH": "switch (N) { case 1: step }, within a procedure", "CASE": "case 1: step, within a switch",
	"DEFAULT": "default: step, within a switch", "CONST": "const name = 1", "VAR": "var name = 1, within a procedure",
	"REPEAT": "repeat (3) step, within a procedure", "RETURN": "return 1, within a procedure",
	"INLINE": "inline name(a, b) { }, outside any other procedure",
}

// command parses a command that both dialects have, or returns nil.
func (p *parser) command() ast.Stmt {
	op, known := commands[strings.ToUpper(p.token().Text)]
	if !known || p.token().Kind != scan.Word {
		p.unknownCommand()
		return nil
	}
	keyword := p.take().Span
	switch {
	case op == vm.OpDeclare:
		return p.def(keyword)
	case op == vm.OpCall && p.structured() && p.peek(1).Is("(") && !p.peek(2).Is(")"):
		return p.callStatement()
	}
	command := &ast.Command{Op: op}
	p.arguments(command)
	if p.failed {
		return nil
	}
	command.Span = keyword.To(p.last)
	return command
}

func (p *parser) arguments(command *ast.Command) {
	switch command.Op {
	case vm.OpGoto:
		if p.structured() && (p.token().Is("(") || !p.endsStatement(p.peek(1))) {
			command.Op, command.Operands = vm.OpGotoValue, []ast.Expr{p.expression()}
		} else {
			command.Label = p.name("a label")
		}
	case vm.OpCall:
		command.Label = p.name("a label")
		p.skipEmptyBrackets()
	case vm.OpAct, vm.OpRadar, vm.OpPrint, vm.OpDump:
		command.Operands = []ast.Expr{p.operand()}
	case vm.OpSend:
		command.Operands = p.sendOperands()
	case vm.OpReceive:
		command.Target = p.target()
	case vm.OpShot:
		command.Target = p.element()
	case vm.OpSay:
		command.Text = scan.PlainPhrase(p.text())
	case vm.OpTest:
		command.Text = scan.PlainPhrase(p.text())
		p.expect(":")
		command.Label = p.name("a label")
	}
}

func (p *parser) sendOperands() []ast.Expr {
	p.juxtaposed = true
	code := p.operand()
	p.juxtaposed = false
	// In "send a -1" both operands parse as one subtraction.
	if difference, ok := code.(*ast.Binary); ok && difference.Op == vm.OpSubtract && p.endsStatement(p.token()) {
		if to := difference.Y.Where(); strings.HasSuffix(to.File.Text[:to.Start], " -") {
			return []ast.Expr{difference.X, &ast.Negation{Span: to, X: difference.Y}}
		}
	}
	p.accept(",")
	return []ast.Expr{code, p.operand()}
}

func (p *parser) skipEmptyBrackets() {
	if p.structured() && p.accept("(") {
		p.expect(")")
	}
}

func (p *parser) unknownCommand() {
	token, next := p.token(), p.peek(1)
	switch {
	case !token.IsName():
		if problem := p.unexpected("a command"); token.Is("/") || token.Is(";") || token.Is("#") {
			problem.Hintf("in RW1 1.99 a comment starts with %%; in 2.0, which has a main(), with //")
		}
	case ast.HasWord(unsupportedWords, token.Text):
		p.fail(token.Span, "%s is not supported", strings.ToUpper(token.Text)).Hintf("it is a command of the original that battles do not use")
	case !p.structured() && (next.Is("(") || ast.HasWord(ast.StructuredWords+" "+ast.ContextualWords, token.Text)):
		p.fail(token.Span, "unknown command %s", source.Short(token.Text)).Hintf(structuredHint)
	case token.IsWord("FRONT") || token.IsWord("BACK"):
		p.fail(token.Span, "%s is a side, and not a command", token.Text).
			Hintf("a robot turns with LEFT and RIGHT, goes ahead with STEP, and uses a side with ACT %s", strings.ToUpper(token.Text))
	case p.structured() && usages[strings.ToUpper(token.Text)] != "" && !isOperator(next):
		p.fail(token.Span, "%s cannot stand here, or in this form", token.Text).Hintf("it is written %s", usages[strings.ToUpper(token.Text)])
	case ast.IsKeyword(token.Text, p.program.Dialect) && !token.IsWord("MOD"):
		p.fail(token.Span, "%s cannot stand here", token.Text)
	case isOperator(next):
		p.take()
		p.unexpected(`"="`).Hintf("an assignment looks like %[1]s = %[1]s + 1", source.Short(token.Text))
	default:
		words := ast.CommandWords + " " + ast.HeaderWords
		if p.structured() {
			words = strings.ToLower(words + " " + ast.StructuredWords + " " + ast.ContextualWords)
		}
		problem := p.fail(token.Span, "unknown command %s", source.Short(token.Text))
		if next.Kind == scan.EndOfLine {
			problem.Hintf("a label needs a colon after it")
		}
		problem.Suggest(token.Text, strings.SplitSeq(words, " "))
	}
}

// label parses name: and returns nil if the name is wrong.
func (p *parser) label() ast.Stmt {
	name := p.name("a label")
	p.expect(":")
	if p.failed {
		return nil
	}
	return &ast.Label{Name: name}
}

func (p *parser) atAssignment() bool {
	token, next := p.token(), p.peek(1)
	if !token.IsName() || next.Kind != scan.Symbol {
		return false
	}
	if next.Is("=") || next.Is("[") {
		return true
	}
	_, compound := compoundOperator(next)
	return compound && !token.IsWord("ELSE") && !token.IsWord("DO")
}

// assignment keeps the target of a failed statement, so that the checker does
// not go on to say that nothing sets it.
func (p *parser) assignment(target ast.Expr, op vm.Op, value ast.Expr) ast.Stmt {
	if p.failed {
		op, value = vm.OpMove, &ast.Number{Span: p.last}
	}
	return p.assigns.add(ast.Assign{Span: target.Where().To(p.last), Op: op, Target: target, Value: value})
}

// def parses the rest of DEF a[n] = {...}. It keeps the name of a failed one.
func (p *parser) def(keyword source.Span) ast.Stmt {
	def := &ast.Def{Array: p.arrayName()}
	if p.failed {
		return nil
	}
	def.Dimensions = p.dimensions()
	if p.accept("=") {
		def.Values = p.initialiser()
	} else if def.Dimensions[0] == nil {
		p.fail(keyword.To(p.last), "the array has neither a size nor an initialiser")
	}
	def.Span = keyword.To(p.last)
	if p.failed {
		def.Dimensions, def.Values = nil, nil
	}
	return def
}

// dimensions parses an array's sizes, of which 2.0 may leave the first open.
func (p *parser) dimensions() []ast.Expr {
	if !p.structured() || !p.token().Is("[") || !p.peek(1).Is("]") {
		return p.indexes()
	}
	p.program.Extended = true
	p.take()
	p.take()
	return p.moreIndexes([]ast.Expr{nil})
}

func (p *parser) initialiser() []ast.Expr {
	p.continueLine()
	p.expect("{")
	p.continueLine()
	if p.token().Is("}") {
		p.fail(p.last.To(p.token().Span), "the initialiser is empty").Hintf("{0} fills an array with zeros")
	}
	var values []ast.Expr
	for more := true; more && !p.token().Is("}"); p.continueLine() {
		values = p.appendValue(values)
		p.continueLine()
		more = p.accept(",")
	}
	if !p.accept("}") {
		p.unexpected(`"," or "}"`)
	}
	return values
}

// appendValue parses a value of an initialiser. Macros fill a table with hundreds of
// copies of one word, which all have one span, and so can share one node.
func (p *parser) appendValue(values []ast.Expr) []ast.Expr {
	copies := 0
	for !p.failed && 2*copies+1 < len(p.line) && isCopy(&p.line[2*copies], &p.line[0]) && p.line[2*copies+1].Is(",") {
		copies++
	}
	value := p.operand()
	values = append(slices.Grow(values, copies), value)
	for ; copies > 1 && !p.failed; copies-- {
		p.take()
		p.take()
		values = append(values, value)
	}
	return values
}

func isCopy(token, word *scan.Token) bool {
	return token.Kind == scan.Word && token.Span == word.Span && token.Text == word.Text
}

// continueLine lets a 2.0 statement go on to the next line, at a place where it
// cannot have ended.
func (p *parser) continueLine() {
	if p.structured() {
		p.skipLineEnds()
	}
}
