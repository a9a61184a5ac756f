package lower

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/vm"
)

// A consumer lays out what is to be done with a lowered value. It may be called
// several times, once on each way through an expression or an inline procedure.
type consumer func(value ast.Expr)

func (l *lowerer) storeIn(target ast.Expr) consumer {
	return func(value ast.Expr) { l.emit(&ast.Assign{Span: l.at, Op: vm.OpMove, Target: target, Value: value}) }
}

// discard works a value out only if that could fault.
func (l *lowerer) discard(value ast.Expr) {
	faults := false
	ast.Inspect(value, func(e ast.Expr) {
		binary, ok := e.(*ast.Binary)
		_, element := e.(*ast.Element)
		faults = faults || element || ok && (binary.Op == vm.OpDivide || binary.Op == vm.OpModulo)
	})
	if faults {
		l.storeIn(l.waitingCell())(value)
	}
}

// deliver works an expression out, and hands its value to a consumer. That saves
// the tick of passing a result through a cell wherever the code branches.
func (l *lowerer) deliver(e ast.Expr, consume consumer) {
	defer l.ascend()
	if !l.descend() || l.dropping() {
		return
	}
	if !l.contents.calls[e] {
		consume(l.folded(e))
		return
	}
	switch e := e.(type) {
	case *ast.Call:
		l.call(e, consume)
	case *ast.Choice:
		l.either(e.Condition, func() { l.deliver(e.Then, consume) }, func() { l.deliver(e.Else, consume) })
	case *ast.Logical:
		l.logical(e, consume)
	default:
		if !l.deliverComparison(e, consume) {
			consume(l.value(e))
		}
	}
}

func (l *lowerer) logical(e *ast.Logical, consume consumer) {
	second := func() { l.deliver(e.Y, comparedWith(vm.OpIfNotEqual, &ast.Number{Span: e.Span}, consume)) }
	if e.Or {
		l.either(e.X, l.whileLive(consume, 1), second)
	} else {
		l.either(e.X, second, l.whileLive(consume, 0))
	}
}

func (l *lowerer) whileLive(consume consumer, value int16) func() {
	return func() {
		if l.live {
			consume(&ast.Number{Span: l.at, Value: value})
		}
	}
}

// deliverComparison compares each of a call's results by itself, if the expression
// compares one with a constant, as !f() does.
func (l *lowerer) deliverComparison(e ast.Expr, consume consumer) bool {
	comparison, ok := e.(*ast.Binary)
	if !ok || !ast.IsComparison(comparison.Op) || l.contents.calls[comparison.Y] {
		return false
	}
	constant, ok := l.folded(comparison.Y).(*ast.Number)
	if ok {
		l.deliver(comparison.X, comparedWith(comparison.Op, constant, func(value ast.Expr) {
			l.countExpression(value)
			consume(value)
		}))
	}
	return ok
}

func comparedWith(op vm.Op, constant *ast.Number, consume consumer) consumer {
	return func(value ast.Expr) {
		consume(fold.Expr(&ast.Binary{Span: value.Where(), Op: op, X: value, Y: constant}, nil))
	}
}

// value lays out the calls in an expression, and returns what is left of it.
func (l *lowerer) value(e ast.Expr) ast.Expr { return fold.Expr(l.withoutCalls(e), nil) }

func (l *lowerer) withoutCalls(e ast.Expr) ast.Expr {
	defer l.ascend()
	if !l.descend() {
		return &ast.Number{Span: e.Where()}
	}
	if !l.contents.calls[e] {
		return l.substituted(e)
	}
	switch e := e.(type) {
	case *ast.Element:
		return l.element(e)
	case *ast.Negation:
		return &ast.Negation{Span: e.Span, X: l.withoutCalls(e.X)}
	case *ast.Binary:
		x := l.withoutCalls(e.X)
		if l.contents.calls[e.Y] {
			x = l.protected(fold.Expr(x, nil), e.Y)
		}
		return &ast.Binary{Span: e.Span, Op: e.Op, X: x, Y: l.withoutCalls(e.Y)}
	}
	return l.collected(e)
}

// collected returns an operand that holds the value of a call, or of a choice with
// calls in it. It takes a cell only if there is no other such operand.
func (l *lowerer) collected(e ast.Expr) ast.Expr {
	cell, stores := l.waitingCell(), 0
	l.deliver(e, func(value ast.Expr) {
		stores++
		l.storeIn(cell)(value)
	})
	if only, ok := l.last().Stmt.(*ast.Assign); ok && stores == 1 && only.Target == cell && ast.IsSimple(only.Value) && !isWaitingCell(only.Value) {
		l.removeLast()
		if l.waiting[l.inUse-1] == cell.Symbol {
			l.inUse--
		}
		return only.Value
	}
	return cell
}

// operands lowers expressions that are worked out in order.
func (l *lowerer) operands(list []ast.Expr) []ast.Expr {
	values := make([]ast.Expr, len(list))
	for i, e := range list {
		values[i] = l.protected(l.value(e), list[i+1:]...)
	}
	return values
}

// element lowers indexes that are worked out before some later expressions. No call
// may run after a bad index, so one that comes before a call is checked at once.
func (l *lowerer) element(e *ast.Element, later ...ast.Expr) ast.Expr {
	all, lowered := slices.Concat(e.Indexes, later), &ast.Element{Span: e.Span, Array: e.Array}
	for i, length := range e.Array.Symbol.Array.Dimensions {
		index := l.protected(l.value(e.Indexes[i]), all[i+1:]...)
		_, constant := ast.Constant(index)
		if !constant && slices.ContainsFunc(all[i+1:], func(e ast.Expr) bool { return l.contents.calls[e] }) {
			l.emit(&ast.IndexCheck{Span: l.at, Index: index, Length: length})
		}
		lowered.Indexes = append(lowered.Indexes, index)
	}
	return lowered
}

// protected returns a lowered value in a form that the calls in some later
// expressions cannot change, which may be a copy.
func (l *lowerer) protected(value ast.Expr, later ...ast.Expr) ast.Expr {
	if l.keepsValue(value, later) {
		return value
	}
	cell := l.waitingCell()
	l.storeIn(cell)(value)
	return cell
}

// keepsValue reports whether a value can be read after some later expressions just
// as well as before them.
func (l *lowerer) keepsValue(value ast.Expr, later []ast.Expr) bool {
	_, element := value.(*ast.Element)
	operand := ast.IsSimple(value) || element && !hasComputedIndex(value)
	return !slices.ContainsFunc(later, func(e ast.Expr) bool {
		return l.contents.calls[e] && (!operand || l.effects.Changes(e, value))
	})
}
