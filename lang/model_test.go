package lang_test

import (
	"fmt"

	"pgregory.net/rapid"
)

// This file draws random 2.0 code together with a Go function that does what
// the manual says the code does.

// world is the state of a program that is evaluated directly.
type world struct {
	cells   map[string]int16 // "a", "grid[1][2]"
	printed []int16
	faults  int
	faulted bool // in the current statement
}

// expr is an expression's text, its precedence, and its meaning.
type expr struct {
	text  string
	level int
	value func(*world) int16
}

const tightest = 11

// within returns the text, in brackets only if C's precedence needs them.
func (e expr) within(level int) string {
	if e.level < level {
		return "(" + e.text + ")"
	}
	return e.text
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

var operators = []operator{
	{"+", 9, func(a, b int16) int16 { return a + b }},
	{"-", 9, func(a, b int16) int16 { return a - b }},
	{"*", 10, func(a, b int16) int16 { return a * b }},
	{"/", 10, func(a, b int16) int16 { return a / b }},
	{"%", 10, func(a, b int16) int16 { return a % b }},
	{"<<", 8, func(a, b int16) int16 { return a << (b & 15) }},
	{">>", 8, func(a, b int16) int16 { return a >> (b & 15) }},
	{"&", 5, func(a, b int16) int16 { return a & b }},
	{"^", 4, func(a, b int16) int16 { return a ^ b }},
	{"|", 3, func(a, b int16) int16 { return a | b }},
	{"<", 7, func(a, b int16) int16 { return bit(a < b) }},
	{"<=", 7, func(a, b int16) int16 { return bit(a <= b) }},
	{">", 7, func(a, b int16) int16 { return bit(a > b) }},
	{">=", 7, func(a, b int16) int16 { return bit(a >= b) }},
	{"==", 6, func(a, b int16) int16 { return bit(a == b) }},
	{"!=", 6, func(a, b int16) int16 { return bit(a != b) }},
	{"&&", 2, func(a, b int16) int16 { return bit(a != 0 && b != 0) }},
	{"||", 1, func(a, b int16) int16 { return bit(a != 0 || b != 0) }},
}

var arithmetic, and, xor, or = operators[:10], operators[7], operators[8], operators[9]

// operand keeps a divisor from being 0, whose outcome the manual leaves open.
func (op operator) operand(y expr) expr {
	if op.text == "/" || op.text == "%" {
		return or.of(y, constant(1))
	}
	return y
}

func (op operator) of(x, y expr) expr {
	return expr{x.within(op.level) + " " + op.text + " " + y.within(op.level+1), op.level, func(w *world) int16 {
		a := x.value(w)
		if op.text == "&&" && a == 0 || op.text == "||" && a != 0 {
			return bit(a != 0)
		}
		return op.apply(a, y.value(w))
	}}
}

func constant(n int16) expr { return expr{fmt.Sprint(n), tightest, func(*world) int16 { return n }} }

// place is a variable or an element, and the way to its cell.
type place struct {
	text string
	cell func(*world) string
}

func variable(name string) place { return place{name, func(*world) string { return name }} }

func (p place) read() expr {
	return expr{p.text, tightest, func(w *world) int16 { return w.cells[p.cell(w)] }}
}

// author draws code that uses these variables and arrays.
type author struct {
	*rapid.T
	variables []string
	arrays    []string
}

var dimensions = map[string][]int16{"row": {4}, "short": {3}, "grid": {4, 3}, "cube": {2, 4, 4}, "fixed": {4, 4}}

func (a author) pick(n int) int { return rapid.IntRange(0, n-1).Draw(a.T, "choice") }

func (a author) variable() place { return variable(a.variables[a.pick(len(a.variables))]) }

func (a author) number() int16 {
	return rapid.OneOf(rapid.Int16Range(-2, 3), rapid.Int16()).Draw(a.T, "number")
}

func (a author) place(depth int) place {
	if depth == 0 || a.pick(2) == 0 {
		return a.variable()
	}
	name := a.arrays[a.pick(len(a.arrays))]
	text, indexes := name, []expr{}
	for _, length := range dimensions[name] {
		index := constant(int16(a.pick(int(length))))
		if a.pick(3) > 0 {
			index = and.of(xor.of(a.variable().read(), a.expr(depth-1)), constant(3))
		} else if name != "fixed" && a.pick(3) == 0 {
			index = a.place(depth - 1).read()
		}
		text += "[" + index.text + "]"
		indexes = append(indexes, index)
	}
	return place{text, func(w *world) string {
		cell := []byte(name)
		for i, index := range indexes {
			value := index.value(w)
			w.faulted = w.faulted || value < 0 || value >= dimensions[name][i]
			cell = fmt.Appendf(cell, "[%d]", value)
		}
		return string(cell)
	}}
}

func (a author) expr(depth int) expr {
	switch choice := a.pick(11); {
	case depth == 0 && choice < 4:
		return constant(a.number())
	case depth == 0 || choice == 9:
		return a.place(depth).read()
	case choice == 10:
		return a.standardMacro(a.expr(a.pick(depth)), a.expr(a.pick(depth)))
	case choice == 8:
		c, x, y := a.expr(depth-1), a.expr(a.pick(depth)), a.expr(a.pick(depth))
		return expr{c.within(1) + " ? " + x.text + " : " + y.text, 0, func(w *world) int16 {
			if c.value(w) != 0 {
				return x.value(w)
			}
			return y.value(w)
		}}
	case choice == 7:
		x, i := a.expr(depth-1), a.pick(3)
		return expr{"-!~"[i:i+1] + " " + x.within(tightest), tightest, func(w *world) int16 {
			v := x.value(w)
			return [...]int16{-v, bit(v == 0), ^v}[i]
		}}
	}
	op := operators[a.pick(len(operators))]
	return op.of(a.expr(a.pick(depth)), op.operand(a.expr(a.pick(depth))))
}

func (a author) standardMacro(x, y expr) expr {
	switch a.pick(4) {
	case 0:
		return expr{"@abs(" + x.text + ")", tightest, func(w *world) int16 { return max(x.value(w), -x.value(w)) }}
	case 1:
		return expr{"@sqr(" + x.text + ")", tightest, func(w *world) int16 { return x.value(w) * x.value(w) }}
	case 2:
		return expr{"@min(" + x.text + ", " + y.text + ")", tightest, func(w *world) int16 { return min(x.value(w), y.value(w)) }}
	}
	return expr{"@max(" + x.text + ", " + y.text + ")", tightest, func(w *world) int16 { return max(x.value(w), y.value(w)) }}
}
