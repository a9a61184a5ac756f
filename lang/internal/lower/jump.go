package lower

import (
	"strconv"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/check"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// newLabel returns a label that gets its number when it is first used, since most
// are never needed.
func (l *lowerer) newLabel() *ast.Symbol {
	last := len(l.spareLabels) - 1
	if last < 0 {
		return &ast.Symbol{Kind: ast.LabelSymbol, Index: unnumbered}
	}
	label := l.spareLabels[last]
	l.spareLabels = l.spareLabels[:last]
	return label
}

const unnumbered = -1

func (l *lowerer) numbered(label *ast.Symbol) *ast.Symbol {
	if label.Index == unnumbered {
		label.Index = len(l.symbols.Labels)
		l.symbols.Labels = append(l.symbols.Labels, label)
		l.jumpsTo = append(l.jumpsTo, jumpCount{})
	}
	return label
}

// reference names a label in a statement that is about to be laid out.
func (l *lowerer) reference(label *ast.Symbol) *ast.Name {
	if !l.dropping() {
		index := l.numbered(label).Index
		count := &l.jumpsTo[index]
		count.all++
		if l.live {
			count.live++
		}
	}
	return &ast.Name{Span: l.at, Symbol: label}
}

// target returns the label that a name of the source stands for in this copy.
func (l *lowerer) target(name *ast.Name) *ast.Symbol {
	if name.Symbol.Owner != nil {
		return l.copies[name.Symbol]
	}
	return name.Symbol
}

// copyLabels gives a new copy of some statements its own labels.
func (l *lowerer) copyLabels(labels []*ast.Label) {
	l.count(len(labels))
	for _, label := range labels {
		l.copies[label.Symbol] = l.newLabel()
	}
}

// labelValue returns the value of a local label in this copy.
func (l *lowerer) labelValue(name *ast.Name) int16 {
	label := l.numbered(l.copies[name.Symbol])
	if !l.symbols.GiveValue(label) {
		l.exceed(strconv.Itoa(check.MaxValues) + " labels used as values")
	}
	return label.Value
}

// place puts a label here that only the code above can jump to. The last step needs
// no label to come here, and one that nothing else names is left out.
func (l *lowerer) place(label *ast.Symbol) {
	if label.Index == unnumbered {
		return
	}
	count, last := l.jumpsTo[label.Index], l.last()
	l.jumpsTo[label.Index] = jumpCount{}
	l.live = l.live || count.live > 0
	if jump, ok := last.Stmt.(*ast.Jump); ok && jump.Condition == nil && jump.To == label {
		l.removeLast()
		count.all--
	} else if last.OnFault == label {
		last.OnFault = nil
		count.all--
	}
	if count.all > 0 {
		l.appendLabel(label)
	}
}

// appendLabel allocates the three nodes of a label's step at once.
func (l *lowerer) appendLabel(label *ast.Symbol) {
	nodes := &struct {
		step  ast.Step
		label ast.Label
		name  ast.Name
	}{name: ast.Name{Span: l.at, Symbol: label}}
	nodes.step.Stmt, nodes.label.Name = &nodes.label, &nodes.name
	l.append(&nodes.step)
}

// placeRevisited puts a label here that any code may jump to.
func (l *lowerer) placeRevisited(label *ast.Symbol) {
	l.live = true
	l.appendLabel(l.numbered(label))
}

// jump lays out a jump that the author did not write. It goes with the line that
// runs into it, so that no trace or breakpoint meets the head of a statement again.
func (l *lowerer) jump(to *ast.Symbol) { l.jumpFrom(l.lastAt, to) }

func (l *lowerer) jumpFrom(at source.Span, to *ast.Symbol) {
	if l.live {
		l.emit(&ast.Jump{Span: at, To: l.reference(to).Symbol})
	}
	l.live = false
}

func (l *lowerer) writtenJump(to *ast.Symbol) {
	l.emit(&ast.Command{Span: l.at, Op: vm.OpGoto, Label: l.reference(to)})
	l.live = false
}

// jumpIf jumps if a lowered expression's truth is as given.
func (l *lowerer) jumpIf(condition ast.Expr, truth bool, to *ast.Symbol) {
	if logical, same := asLogical(condition); logical != nil {
		l.jumpIfLogical(logical, truth == same, to)
		return
	}
	value, constant := ast.Constant(condition)
	if !constant {
		l.emit(&ast.Jump{Span: l.at, Condition: condition, Truth: truth, To: l.reference(to).Symbol})
		return
	}
	l.decided = true
	if (value != 0) == truth {
		l.jump(to)
	}
}

// asLogical returns the && or || that a condition is, or that it negates.
func asLogical(condition ast.Expr) (_ *ast.Logical, same bool) {
	if e, ok := condition.(*ast.Binary); ok && (e.Op == vm.OpIfEqual || e.Op == vm.OpIfNotEqual) {
		value, constant := ast.Constant(e.Y)
		if logical, ok := e.X.(*ast.Logical); ok && constant && value == 0 {
			return logical, e.Op == vm.OpIfNotEqual
		}
	}
	logical, _ := condition.(*ast.Logical)
	return logical, true
}

// jumpIfLogical tests the operands one by one, since either may be a constant.
func (l *lowerer) jumpIfLogical(e *ast.Logical, truth bool, to *ast.Symbol) {
	skip := l.newLabel()
	if e.Or == truth {
		l.jumpIf(e.X, truth, to)
	} else {
		l.jumpIf(e.X, !truth, skip)
	}
	l.jumpIf(e.Y, truth, to)
	l.place(skip)
}

// jumpToValue lays out a plain jump if the value is known to be a label. Any other
// jump to a value can fault, and then goes on.
func (l *lowerer) jumpToValue(value ast.Expr) {
	constant, _ := ast.Constant(value)
	if entry := int(constant) - vm.FirstLabelValue; 0 <= entry && entry < len(l.symbols.Values) {
		l.writtenJump(l.symbols.Values[entry])
		return
	}
	l.emit(&ast.Command{Span: l.at, Op: vm.OpGotoValue, Operands: []ast.Expr{value}})
}
