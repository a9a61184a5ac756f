package ast

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

// Same reports whether two expressions mean one value. R and T change with the
// tick, so they count only if the author wrote them once.
func Same(a, b Expr) bool {
	switch a := a.(type) {
	case *Number:
		b, ok := b.(*Number)
		return ok && a.Value == b.Value
	case *Register:
		b, ok := b.(*Register)
		return ok && a.Register == b.Register && (a.Span == b.Span || a.Register != vm.R && a.Register != vm.T)
	case *Name:
		b, ok := b.(*Name)
		return ok && a.Symbol == b.Symbol
	case *Element:
		b, ok := b.(*Element)
		return ok && Same(a.Array, b.Array) && slices.EqualFunc(a.Indexes, b.Indexes, Same)
	case *Negation:
		b, ok := b.(*Negation)
		return ok && Same(a.X, b.X)
	case *Binary:
		b, ok := b.(*Binary)
		return ok && a.Op == b.Op && Same(a.X, b.X) && Same(a.Y, b.Y)
	case *Logical:
		b, ok := b.(*Logical)
		return ok && a.Or == b.Or && Same(a.X, b.X) && Same(a.Y, b.Y)
	case *Choice:
		b, ok := b.(*Choice)
		return ok && Same(a.Condition, b.Condition) && Same(a.Then, b.Then) && Same(a.Else, b.Else)
	}
	return false
}
