package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

// value is an operand with the index check that it still needs. The check is
// made just before the command, in the same tick, since R and T change.
type value struct {
	vm.Operand
	limit int16 // the length of the dimension, or 0 if the index is known good
}

func number(n int) value { return value{Operand: vm.Operand{Value: int16(n)}} }

// operand returns an expression as an operand, working it out in a temporary if
// it has to. The temporary stays in use until the caller releases it.
func (g *generator) operand(e ast.Expr) value {
	switch e := e.(type) {
	case *ast.Number:
		return number(int(e.Value))
	case *ast.Register:
		return value{Operand: vm.Operand{Kind: vm.KindRegister, Value: int16(e.Register)}}
	case *ast.Name:
		return value{Operand: vm.Operand{Kind: vm.KindVariable, Value: int16(e.Symbol.Index)}}
	case *ast.Element:
		return g.element(e)
	case computed:
		return e.value
	}
	return g.inTemporary(e)
}

// inTemporary lets the parts of an expression use the temporary that its result
// will go to, so that a long sum needs only one.
func (g *generator) inTemporary(e ast.Expr) value {
	result := g.temporary()
	g.temporaries--
	g.store(result, e)
	g.temporaries++
	return result
}

func (g *generator) temporary() value {
	index := len(g.symbols.Variables) + g.temporaries
	g.temporaries++
	if index == len(g.Data.Variables) {
		g.Data.Variables = append(g.Data.Variables, "")
		if g.symbols.Cells+g.temporaries > vm.MaxCells {
			g.report.Fatalf(g.at, "with the temporaries that this needs, the program is over the limit of %d variable and array cells", vm.MaxCells)
		}
	}
	return value{Operand: vm.Operand{Kind: vm.KindVariable, Value: int16(index)}}
}

// release frees all temporaries but the first few.
func (g *generator) release(kept int) { g.temporaries = kept }

func (g *generator) isTemporary(v value) bool {
	return v.Kind == vm.KindVariable && !v.Indexed && int(v.Value) >= len(g.symbols.Variables)
}

// element works out a flat index by Horner's rule. Constant indexes cost one
// addition between them, and none if they are all 0.
func (g *generator) element(e *ast.Element) value {
	var flat value // before it is multiplied by scale and offset is added
	var varies bool
	scale, offset := 1, 0
	for i, length := range e.Array.Symbol.Array.Dimensions {
		scale, offset = scale*length, offset*length
		if constant, ok := ast.Constant(e.Indexes[i]); ok {
			offset += int(constant)
			continue
		}
		if varies {
			flat = g.accumulate(flat, vm.OpMultiply, number(scale))
			flat = g.accumulate(flat, vm.OpAdd, g.index(e.Indexes[i], length))
		} else {
			flat = g.index(e.Indexes[i], length)
		}
		varies = true
		scale = 1
	}
	if !varies {
		flat = number(offset)
	} else {
		flat = g.accumulate(g.accumulate(flat, vm.OpMultiply, number(scale)), vm.OpAdd, number(offset))
	}
	flat.Indexed, flat.Array = true, uint16(e.Array.Symbol.Index)
	return flat
}

// index returns an index as an operand that is not itself an element.
func (g *generator) index(e ast.Expr, length int) value {
	var index value
	if isSimple(e) {
		index = g.operand(e)
	} else {
		index = g.inTemporary(e)
	}
	index.limit = int16(length)
	return index
}

// accumulate returns total op x, in total's own temporary if it is one.
func (g *generator) accumulate(total value, op vm.Op, x value) value {
	if op == vm.OpAdd && x == number(0) || op == vm.OpMultiply && x == number(1) {
		return total
	}
	result := value{Operand: total.Operand}
	if !g.isTemporary(total) {
		result = g.temporary()
	}
	g.emit(op, 0, result, total, x)
	return result
}

// emit adds a command and the index checks that it needs.
//
// The machine checks an index against the whole array by itself, and then skips
// only the one command. That is enough if the command finishes the statement and
// the dimension is the whole array. Otherwise a check abandons the statement.
func (g *generator) emit(op vm.Op, to label, dst, a, b value) {
	finishes := !g.isTemporary(dst) && !op.Jumps() && !g.partial
	var checked value
	for _, v := range [...]value{dst, a, b} {
		index := value{vm.Operand{Kind: v.Kind, Value: v.Value}, v.limit}
		if !g.structured || v.limit == 0 || index == checked || finishes && int(v.limit) == g.Data.Arrays[v.Array].Size() {
			continue
		}
		g.add(vm.Instruction{Op: vm.OpCheckIndex, A: index.Operand, B: vm.Operand{Value: v.limit}}, g.onBadIndex)
		checked = index
	}
	g.add(vm.Instruction{Op: op, Dst: dst.Operand, A: a.Operand, B: b.Operand}, to)
}
