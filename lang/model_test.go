package lang_test

import (
	"fmt"
	"slices"
)

// This file gives the meaning and the cost of expressions.

// form is what an expression is at its top, which decides the cost of using it.
type form int

const (
	constantForm form = iota
	cellForm          // a variable, an element or a procedure's result
	computedForm      // its last tick can store the value as well
	logicalForm       // its last tick can jump as well
)

// expr is an expression's text, its precedence, and its meaning.
type expr struct {
	text  string
	level int
	value func(*world) int16
	form  form
	owner string       // of a cellForm: the variable, array or procedure
	calls []*procedure // that the text names

	indexed bool // an element whose index is not a constant
}

const tightest = 11

// within returns the text, in brackets only if C's precedence needs them.
func (e expr) within(level int) string {
	if e.level < level {
		return "(" + e.text + ")"
	}
	return e.text
}

// changes reports whether a procedure that e calls could change what owner holds.
func (e expr) changes(owner string) bool {
	return slices.ContainsFunc(e.calls, func(p *procedure) bool { return p.changes[owner] })
}

// then returns e with something that follows each evaluation.
func (e expr) then(after func(*world)) expr {
	value := e.value
	e.value = func(w *world) int16 {
		v := value(w)
		after(w)
		return v
	}
	return e
}

// stored is e as the right side of an assignment.
func (e expr) stored() expr { return e.then(func(w *world) { w.tickIf(e.form != computedForm) }) }

// tested is e as a condition.
func (e expr) tested() expr {
	return e.then(func(w *world) { w.tickIf(e.form == cellForm || e.form == computedForm) })
}

// needsCopy reports whether e is copied if it waits while later is worked out.
func (e expr) needsCopy(later expr) bool {
	return later.changes(e.owner) || e.indexed && len(later.calls) > 0
}

// before is e as a value that waits while later is worked out.
func (e expr) before(later expr) expr {
	if !e.needsCopy(later) {
		return e
	}
	return e.then(func(w *world) {
		w.saw("copy of a waiting value")
		w.tick()
	})
}

// folded is e, which holds only constants, as the compiler works it out.
func (e expr) folded() expr {
	return expr{text: e.text, level: e.level, value: func(w *world) int16 {
		ticks := w.ticks
		v := e.value(w)
		w.ticks = ticks
		return v
	}}
}

func (e expr) noting(form string) expr { return e.then(func(w *world) { w.saw(form) }) }

// in notes the calls and faults that happen while e is worked out.
func (e expr) in(position string) expr {
	value := e.value
	e.value = func(w *world) int16 {
		calls, faulted := w.calls, w.faulted
		v := value(w)
		if w.calls > calls {
			w.saw("call in " + position)
		}
		if w.faulted && !faulted {
			w.seen["fault in "+position] = true
		}
		return v
	}
	return e
}

func constant(n int16) expr {
	return expr{text: fmt.Sprint(n), level: tightest, value: func(*world) int16 { return n }}
}

func bit(b bool) int16 {
	if b {
		return 1
	}
	return 0
}

type operator struct {
	text  string
	level int
	apply func(a, b int16) int16
}

var (
	plus       = operator{"+", 9, func(a, b int16) int16 { return a + b }}
	minus      = operator{"-", 9, func(a, b int16) int16 { return a - b }}
	times      = operator{"*", 10, func(a, b int16) int16 { return a * b }}
	divided    = operator{"/", 10, func(a, b int16) int16 { return a / b }}
	modulo     = operator{"%", 10, func(a, b int16) int16 { return a % b }}
	shiftLeft  = operator{"<<", 8, func(a, b int16) int16 { return a << (b & 15) }}
	shiftRight = operator{">>", 8, func(a, b int16) int16 { return a >> (b & 15) }}
	and        = operator{"&", 5, func(a, b int16) int16 { return a & b }}
	xor        = operator{"^", 4, func(a, b int16) int16 { return a ^ b }}
	or         = operator{"|", 3, func(a, b int16) int16 { return a | b }}
	less       = operator{"<", 7, func(a, b int16) int16 { return bit(a < b) }}
	atMost     = operator{"<=", 7, func(a, b int16) int16 { return bit(a <= b) }}
	greater    = operator{">", 7, func(a, b int16) int16 { return bit(a > b) }}
	atLeast    = operator{">=", 7, func(a, b int16) int16 { return bit(a >= b) }}
	equal      = operator{"==", 6, func(a, b int16) int16 { return bit(a == b) }}
	unequal    = operator{"!=", 6, func(a, b int16) int16 { return bit(a != b) }}
	both       = operator{"&&", 2, func(a, b int16) int16 { return bit(a != 0 && b != 0) }}
	either     = operator{"||", 1, func(a, b int16) int16 { return bit(a != 0 || b != 0) }}

	totalArithmetic = []operator{plus, minus, times, shiftLeft, shiftRight, and, xor, or}
	arithmetic      = slices.Concat(totalArithmetic, []operator{divided, modulo})
	comparisons     = []operator{less, atMost, greater, atLeast, equal, unequal}
	connectives     = []operator{both, either}
	operators       = slices.Concat(arithmetic, comparisons, connectives)
)

func (op operator) among(set []operator) bool {
	return slices.ContainsFunc(set, func(other operator) bool { return other.text == op.text })
}

// operand keeps a divisor from being 0, whose outcome the manual leaves open.
func (op operator) operand(y expr) expr {
	if op.text == "/" || op.text == "%" {
		return or.of(y, constant(1))
	}
	return y
}

func (op operator) of(x, y expr) expr {
	e := expr{
		text:  x.within(op.level) + " " + op.text + " " + y.within(op.level+1),
		level: op.level, form: logicalForm, calls: slices.Concat(x.calls, y.calls),
	}
	if op.among(connectives) {
		x, y = x.tested(), y.tested().in(op.text)
		e.value = func(w *world) int16 {
			a := x.value(w)
			if (a != 0) == (op.text == "||") {
				return bit(a != 0)
			}
			return op.apply(a, y.value(w))
		}
		return e
	}
	if op.among(arithmetic) {
		e.form = computedForm
	}
	x = x.before(y)
	e.value = func(w *world) int16 {
		a := x.value(w)
		b := y.value(w)
		w.tick()
		return op.apply(a, b)
	}
	return e
}

func unary(sign string, x expr) expr {
	e := expr{text: sign + " " + x.within(tightest), level: tightest, form: computedForm, calls: x.calls}
	switch sign {
	case "-":
		e.value = minus.of(constant(0), x).value
	case "~":
		e.value = xor.of(x, constant(-1)).value
	default:
		x = x.tested()
		e.form = logicalForm
		e.value = func(w *world) int16 { return bit(x.value(w) == 0) }
	}
	return e
}

func conditional(c, x, y expr) expr {
	c, x, y = c.tested(), x.stored().in("?:"), y.stored().in("?:")
	return expr{
		text: c.within(1) + " ? " + x.text + " : " + y.text,
		form: computedForm, calls: slices.Concat(c.calls, x.calls, y.calls),
		value: func(w *world) int16 {
			if c.value(w) != 0 {
				return x.value(w)
			}
			return y.value(w)
		},
	}
}

// place is a variable or an element, and the way to its cell.
type place struct {
	text  string
	owner string // the variable's cell, or the array's name
	cell  func(*world) string
	calls []*procedure

	indexed bool // by anything but constants
}

func (p place) read() expr {
	return expr{
		text: p.text, level: tightest, form: cellForm, owner: p.owner, calls: p.calls, indexed: p.indexed,
		value: func(w *world) int16 { return w.cells[p.cell(w)] },
	}
}

type array struct {
	name       string
	dimensions []int16
}

func (r array) element(indexes ...expr) place {
	p := place{text: r.name, owner: r.name}
	for i, index := range indexes {
		p.text += "[" + index.text + "]"
		p.calls = append(p.calls, index.calls...)
		p.indexed = p.indexed || index.form != constantForm
		indexes[i] = index.in("an index")
	}
	p.cell = func(w *world) string {
		cell := []byte(r.name)
		for i, index := range indexes {
			value := index.value(w)
			if value < 0 || value >= r.dimensions[i] {
				w.fault()
			}
			cell = fmt.Appendf(cell, "[%d]", value)
		}
		return string(cell)
	}
	return p
}

// elements lists the whole array in row-major order.
func (r array) elements(first ...expr) (all []place) {
	if len(first) == len(r.dimensions) {
		return []place{r.element(slices.Clone(first)...)}
	}
	for i := range r.dimensions[len(first)] {
		all = append(all, r.elements(append(first, constant(i))...)...)
	}
	return all
}
