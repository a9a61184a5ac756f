package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

func (l *lowerer) declaration(d *ast.Declaration) {
	if d.Constant {
		value, _ := l.constant(d.Value, "the value of "+source.Short(d.Name.Text))
		l.values[d.Name.Symbol] = &ast.Number{Span: d.Name.Span, Value: value}
		return
	}
	l.deliver(d.Value, l.storeIn(l.cell(d.Name.Symbol, d.Name.Span)))
}

func (l *lowerer) def(def *ast.Def) {
	lowered := &ast.Def{Span: def.Span, Array: def.Array, Values: make([]ast.Expr, len(def.Values))}
	for i, value := range def.Values {
		if i > 0 && value == def.Values[i-1] {
			lowered.Values[i] = lowered.Values[i-1]
		} else {
			lowered.Values[i] = l.folded(value)
		}
	}
	l.emit(lowered)
}

// asCompound reads a[i + 1] = a[i + 1] + b as a[i + 1] += b, so that the index is
// worked out once. Emit does so too, but folding can hide the form from it.
func asCompound(s *ast.Assign) *ast.Assign {
	target, isElement := s.Target.(*ast.Element)
	value, isBinary := s.Value.(*ast.Binary)
	if !isElement || !isBinary || s.Op != vm.OpMove || ast.IsComparison(value.Op) || !ast.Same(target, value.X) {
		return s
	}
	if len(target.Indexes) == 1 && ast.IsSimple(target.Indexes[0]) {
		return s
	}
	return &ast.Assign{Span: s.Span, Op: value.Op, Target: target, Value: value.Y}
}

func (l *lowerer) assign(s *ast.Assign) {
	target := l.assigned(s.Target, s.Value)
	before := target
	if s.Op != vm.OpMove {
		before = l.protected(target, s.Value)
	}
	store := func(value ast.Expr) {
		lowered := &ast.Assign{Span: l.at, Op: s.Op, Target: target, Value: value}
		if before != target {
			lowered.Op, lowered.Value = vm.OpMove, &ast.Binary{Span: l.at, Op: s.Op, X: before, Y: value}
		}
		l.emit(lowered)
	}
	// One of an inline procedure's results may be 0, which is no constant divisor.
	if s.Op == vm.OpDivide || s.Op == vm.OpModulo {
		store(l.value(s.Value))
	} else {
		l.deliver(s.Value, store)
	}
}

// assigned lowers a target, before what is to be stored there.
func (l *lowerer) assigned(target ast.Expr, later ...ast.Expr) ast.Expr {
	if element, ok := target.(*ast.Element); ok {
		return l.element(element, later...)
	}
	return l.folded(target)
}

func (l *lowerer) command(c *ast.Command) {
	switch c.Op {
	case vm.OpCall:
		l.call(&ast.Call{Span: c.Span, Name: c.Label}, l.discard)
	case vm.OpReturn:
		l.returnStatement(nil)
	case vm.OpGoto:
		l.writtenJump(l.target(c.Label))
	case vm.OpGotoValue:
		l.deliver(c.Operands[0], l.jumpToValue)
	default:
		lowered := *c
		lowered.Span = l.at
		lowered.Operands = l.operands(c.Operands)
		if c.Target != nil {
			lowered.Target = l.assigned(c.Target)
		}
		if c.Label != nil {
			lowered.Label = l.reference(l.target(c.Label))
		}
		l.count(len(c.Text) / charactersPerWord)
		l.emit(&lowered)
	}
}
