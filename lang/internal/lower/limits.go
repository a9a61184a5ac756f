package lower

import (
	"strconv"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

const (
	maxInlineDepth = 64
	// maxDepth bounds the recursion of lowering. No one procedure can reach it.
	maxDepth = 1 << 15
	// charactersPerWord is what a word of a copy takes from the allowance.
	charactersPerWord = 4
)

// limits counts what the copies add to the source.
type limits struct {
	meter           *source.Meter
	words           int
	commands, cases int // that the optimiser cannot remove
	depth           int
	inlineDepth     int

	// The commands of each outermost repeat or inline procedure, by its definition.
	weights        map[source.Span]int
	heaviest       *ast.Expansion
	heaviestWeight int
}

// cause returns the expansion that is to blame if there are too many commands.
func (l *limits) cause() *ast.Expansion {
	const leastShare = 10
	if l.heaviestWeight*leastShare < l.commands {
		return nil
	}
	return l.heaviest
}

func outermost(x *ast.Expansion) *ast.Expansion {
	for x != nil && x.Parent != nil {
		x = x.Parent
	}
	return x
}

func (l *lowerer) exceed(limit string) { outermost(l.origin).ReportLimit(l.report, l.at, limit) }

func (l *lowerer) count(words int) { l.countIn(l.origin, words) }

// countIn counts the words of a copy. Code outside any has been counted as source.
func (l *lowerer) countIn(expansion *ast.Expansion, words int) {
	if expansion == nil {
		return
	}
	l.words += words
	if l.words > expand.MaxTokens {
		outermost(expansion).ReportLimit(l.report, l.at, strconv.Itoa(expand.MaxTokens)+" words and symbols")
	}
	if !l.meter.Spend(words * charactersPerWord) {
		first := outermost(expansion)
		l.report.Fatalf(first.Span, "with %s laid out, the robot is over the size that is allowed here", first.Name())
	}
}

func (l *lowerer) countSource(stmt ast.Stmt) {
	if l.origin == nil {
		return
	}
	words := 1
	ast.InspectStatement(stmt, func(ast.Expr) { words++ })
	if s, ok := stmt.(*ast.Switch); ok {
		words += len(s.Cases)
	}
	l.count(words)
}

func (l *lowerer) countExpression(e ast.Expr) {
	words := 0
	ast.Inspect(e, func(ast.Expr) { words++ })
	l.count(words)
}

// countOutput refuses early what emit would refuse only once all is laid out.
func (l *lowerer) countOutput(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Def:
		if len(s.Values) == 0 || l.host == nil {
			return
		}
	case *ast.Jump:
		if s.Condition == nil {
			return
		}
	case *ast.Command:
		if s.Op == vm.OpGoto {
			return
		}
	case *ast.Dispatch:
		l.cases += len(s.Ways)
		if l.cases > vm.MaxCases {
			l.exceed(strconv.Itoa(vm.MaxCases) + " cases")
		}
	}
	l.commands++
	l.weigh(outermost(l.origin))
	if l.commands > vm.MaxCommands {
		l.cause().ReportLimit(l.report, l.at, strconv.Itoa(vm.MaxCommands)+" commands")
	}
}

func (l *limits) weigh(expansion *ast.Expansion) {
	if expansion == nil {
		return
	}
	definition := expansion.Span
	if expansion.Procedure != nil {
		definition = expansion.Procedure.Span
	}
	l.weights[definition]++
	if l.weights[definition] > l.heaviestWeight {
		l.heaviest, l.heaviestWeight = expansion, l.weights[definition]
	}
}

// descend goes one level deeper, and reports whether lowering can go on.
func (l *lowerer) descend() bool {
	l.depth++
	if l.depth > maxDepth {
		l.exceed(strconv.Itoa(maxDepth) + " statements and operators within one another")
	}
	return !l.report.Stopped()
}

func (l *lowerer) ascend() { l.depth-- }

// enterInline reports whether another copy is within the limit, and if so counts it.
func (l *lowerer) enterInline() bool {
	if l.inlineDepth == maxInlineDepth {
		l.exceed(strconv.Itoa(maxInlineDepth) + " inline procedures within one another")
		return false
	}
	l.inlineDepth++
	l.count(1)
	return true
}

func (l *lowerer) leaveInline() { l.inlineDepth-- }
