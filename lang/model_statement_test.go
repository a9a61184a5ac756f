package lang_test

import (
	"fmt"
	"strings"
)

// exit is how a statement ended.
type exit int

const (
	onward exit = iota
	broke
	continued
	returned
)

type stmt struct {
	text string
	run  func(*world) exit
}

// evaluate returns an expression's value, unless an index faulted.
func (w *world) evaluate(e expr) (value int16, ok bool) {
	value = e.value(w)
	ok = !w.faulted
	if w.faulted {
		w.faults++
	}
	w.faulted = false
	return value, ok
}

func assignment(target place, text string, value expr) stmt {
	return stmt{text, func(w *world) exit {
		cell := target.cell(w)
		if v, ok := w.evaluate(value); ok {
			w.cells[cell] = v
		}
		return onward
	}}
}

func printing(e expr) stmt {
	return stmt{"print " + e.text, func(w *world) exit {
		if v, ok := w.evaluate(e); ok {
			w.printed = append(w.printed, v)
		}
		return onward
	}}
}

func sequence(body ...stmt) stmt {
	var lines []string
	for _, s := range body {
		lines = append(lines, s.text)
	}
	return stmt{"{\n" + strings.Join(lines, "\n") + "\n}", func(w *world) exit {
		for _, s := range body {
			if how := s.run(w); how != onward {
				return how
			}
		}
		return onward
	}}
}

func leaving(text string, how exit) stmt { return stmt{text, func(*world) exit { return how }} }

func (a author) block(depth int, inLoop bool) stmt {
	var body []stmt
	for range a.pick(5) {
		body = append(body, a.stmt(depth, inLoop))
	}
	return sequence(body...)
}

func (a author) stmt(depth int, inLoop bool) stmt {
	switch choice := a.pick(20); {
	case choice < 3 && depth > 0:
		return a.ifElse(depth, inLoop)
	case choice < 6 && depth > 0:
		return a.loop(depth)
	case choice < 10:
		target, value := a.place(2), a.expr(a.pick(5))
		return assignment(target, target.text+" = "+value.text, value)
	case choice < 12:
		op := arithmetic[a.pick(len(arithmetic))]
		target, value := a.place(2), op.operand(a.expr(2))
		changed := op.of(target.read(), value)
		texts := [...]string{" " + op.text + "= " + value.text, " = " + changed.text}
		return assignment(target, target.text+texts[a.pick(2)], changed)
	case choice == 12:
		return leaving("call shared", onward)
	case choice == 13 && inLoop:
		return leaving("break", broke)
	case choice == 14 && inLoop:
		return leaving("continue", continued)
	case choice == 15 && depth == 0:
		return leaving("ret", returned)
	}
	return printing(a.expr(4))
}

func (a author) ifElse(depth int, inLoop bool) stmt {
	condition, then, otherwise := a.expr(3), a.block(depth-1, inLoop), sequence()
	text := "if (" + condition.text + ") " + then.text
	if a.pick(2) == 0 {
		otherwise = a.block(depth-1, inLoop)
		text += "\nelse " + otherwise.text
	}
	return stmt{text, func(w *world) exit {
		switch v, ok := w.evaluate(condition); {
		case !ok:
			return onward
		case v != 0:
			return then.run(w)
		}
		return otherwise.run(w)
	}}
}

// loop draws a for, while or do loop with a counter that makes it end.
func (a author) loop(depth int) stmt {
	less, both := operators[10], operators[16]
	n := variable(fmt.Sprint("n", depth))
	first := assignment(n, n.text+" = 0", constant(0))
	count := assignment(n, n.text+"++", operators[0].of(n.read(), constant(1)))
	condition := less.of(n.read(), constant(int16(a.pick(4))))
	if a.pick(2) == 0 {
		condition = both.of(condition, a.expr(2))
	}
	body, next, kind := sequence(count, a.block(depth-1, true)), sequence(), a.pick(3)
	text := first.text + "; while (" + condition.text + ") " + body.text
	switch kind {
	case 1:
		text = first.text + "; do " + body.text + " while (" + condition.text + ")"
	case 2:
		next = count
		text = "for (" + first.text + "; " + condition.text + "; " + count.text + ") " + body.text
	}
	return stmt{text, func(w *world) exit {
		first.run(w)
		for tested := kind != 1; ; tested = true {
			if tested {
				if v, ok := w.evaluate(condition); !ok || v == 0 {
					return onward
				}
			}
			switch body.run(w) {
			case broke:
				return onward
			case returned:
				return returned
			}
			next.run(w)
		}
	}}
}
