package lang_test

import (
	"fmt"
	"strings"
)

// This file draws constants, and the code that they rule out.

func (a author) constantExpr(depth int) expr {
	var e expr
	switch choice := a.pick(8); {
	case depth > 0 && choice > 4:
		op := oneOf(a, operators...)
		e = op.of(a.constantExpr(depth-1), op.operand(a.constantExpr(depth-1)))
	case depth > 0 && choice == 4:
		e = conditional(a.constantExpr(0), a.constantExpr(depth-1), unary(oneOf(a, "-", "!", "~"), a.constantExpr(0)))
	case choice > 1 && len(a.visible(constantRole, fixedRole)) > 0:
		e = a.name(constantRole, fixedRole).use().read()
	default:
		e = constant(a.number())
	}
	return e.folded()
}

// small draws a constant from 0 to 3.
func (a author) small() expr {
	switch choice := a.pick(4); {
	case choice > 0 && len(a.visible(fixedRole)) > 0:
		return a.name(fixedRole).use().read().noting("parameter where only a constant may stand").folded()
	case choice == 1:
		return and.of(a.constantExpr(1), constant(3)).folded()
	}
	return constant(int16(a.pick(4)))
}

// localConstants draws one const line, and returns the author for the code after it.
func (a author) localConstants() (author, stmt) {
	var texts []string
	var steps []stmt
	for range 1 + a.pick(2) {
		name := a.localName()
		value := a.constantExpr(2)
		var b binding
		a, b = a.declare(name, constantRole, "local const")
		texts = append(texts, name+" = "+value.text)
		steps = append(steps, stmt{run: func(w *world) exit {
			w.cells[b.owner] = value.value(w)
			return onward
		}})
	}
	return a, stmt{a.keyword("const") + " " + strings.Join(texts, ", "), sequence(steps...).run}
}

// globalConstants draws the const lines that stand outside the procedures. It
// puts their values in cells, and the texts that override some in defines.
func (a author) globalConstants(cells map[string]int16, defines map[string]string) (author, []string) {
	var lines []string
	w := newWorld()
	w.cells = cells
	for i := range a.pick(4) {
		name, value := fmt.Sprint("c", i), a.constantExpr(2)
		b := binding{variable(name), constantRole, []string{"global const"}}
		if i > 0 && a.oneIn(3) {
			lines[len(lines)-1] += ", " + name + " = " + value.text
		} else {
			lines = append(lines, a.keyword("const")+" "+name+" = "+value.text)
		}
		if a.oneIn(3) {
			value = a.constantExpr(1)
			defines[name] = value.text
			b.forms = append(b.forms, "overridden const")
		}
		cells[name] = value.value(w)
		a.names = append(a.names, b)
	}
	return a, lines
}

// hazard draws an expression that is valid only where its guard holds. Both
// depend on one value, which is mostly a constant or may be one in an inline.
func (a author) hazard(depth int) (guard, risky expr) {
	a.noCalls = true
	n, kind := a.constantExpr(1), "a constant"
	if len(a.visible(readRole, assignedRole)) > 0 && !a.oneIn(4) {
		n, kind = a.name(readRole, assignedRole).use().read(), "a parameter"
	}
	guard, risky = n, oneOf(a, divided, modulo).of(a.expr(depth), n)
	form := "zero divisor ruled out by " + kind
	if a.oneIn(2) {
		guard, risky = both.of(atLeast.of(n, constant(0)), less.of(n, constant(4))), a.arrays[0].element(n).read()
		form = "bad index ruled out by " + kind
	}
	holds := guard.value
	guard.value = func(w *world) int16 {
		v := holds(w)
		w.sawIf(v == 0, form)
		return v
	}
	return guard, risky
}

func (a author) guardedExpr(depth int) expr {
	guard, risky := a.hazard(depth)
	switch a.pick(4) {
	case 0:
		return both.of(guard, risky)
	case 1:
		return either.of(unary("!", guard), risky)
	case 2:
		return conditional(guard, risky, a.expr(depth))
	}
	return conditional(unary("!", guard), a.expr(depth), risky)
}

func (a author) guardedStmt() stmt {
	guard, risky := a.hazard(1)
	body, isSafe := printing(risky), unequal.of(guard, constant(0))
	guarded := ifElse(guard, body, stmt{})
	switch a.pick(6) {
	case 0:
		return ifElse(unary("!", guard), sequence(), body)
	case 1:
		guarded.text = "while (" + guard.text + ") { " + body.text + "; break }"
	case 2:
		guarded.text = "switch (" + guard.text + ") { case 0: break; default: " + body.text + " }"
	case 3:
		guarded.text = "repeat (" + isSafe.text + ", 1) " + body.text
	case 4:
		guarded.text = "do { if (!" + guard.within(tightest) + ") break; " + body.text + " } while (0)"
	}
	return guarded
}
