package lang_test

import (
	"fmt"
	"strings"
)

// This file draws the commands that are neither assignments nor jumps.

func printing(e expr) stmt {
	e = e.in("print")
	return stmt{"print " + e.text, func(w *world) exit {
		if v, ok := w.evaluate(e); ok {
			w.command(event{kind: "print", a: v})
		}
		return onward
	}}
}

func sending(code, to expr) stmt {
	code, to = code.before(to).in("send"), to.in("send")
	return stmt{"send " + code.text + ", " + to.text, func(w *world) exit {
		first := code.value(w)
		if second, ok := w.evaluate(to); ok {
			w.command(event{kind: "send", a: first, b: second})
		}
		return onward
	}}
}

func (a author) saying() stmt {
	b := a.name(variableRole, counterRole, assignedRole, readRole, fixedRole, constantRole)
	value := b.use().read()
	return stmt{`say "is &` + b.text + `."`, func(w *world) exit {
		w.sawIf(b.owner != b.text, "say with a local")
		w.sawIf(b.role == constantRole, "say with a constant")
		w.command(event{kind: "say", phrase: fmt.Sprintf("is %d.", value.value(w))})
		return onward
	}}
}

// sideEffect draws a command that changes cells with no assignment to show it.
func (a author) sideEffect() stmt {
	switch a.pick(3) {
	case 0:
		// No thing has the type 0.
		return a.clearing("radar 0", constant(0), []string{"X", "Y", "D", "N"}).noting("radar")
	case 1:
		// The mailbox is always empty, but the target's indexes are worked out.
		target := a.target()
		for _, name := range []string{"X", "Y", "K"} {
			a.procedure.changes[name] = true
		}
		return a.clearing("recv "+target.text, target.read(), []string{"N"}).noting("recv")
	}
	// The values are those of the first def, because one above main also fills the array before tick 1.
	r := oneOf(a, a.arrays...)
	initial := a.initialisers[r.name]
	a.procedure.changes[r.name] = true
	return stmt{initial.text, func(w *world) exit {
		w.tick()
		return initial.run(w)
	}}.noting("def in a procedure")
}

func (a author) clearing(text string, operand expr, cleared []string) stmt {
	for _, name := range cleared {
		a.procedure.changes[name] = true
	}
	return stmt{text, func(w *world) exit {
		if _, ok := w.evaluate(operand); !ok {
			return onward
		}
		w.tick()
		for _, name := range cleared {
			w.cells[name] = 0
		}
		return onward
	}}
}

// definition draws an array's def outside the procedures, and fills the array in w.
func (a author) definition(r array, w *world) string {
	elements := r.elements()
	sizes := strings.Split(strings.Trim(fmt.Sprint(r.dimensions), "[]"), " ")
	filled := 1 + a.pick(len(elements))
	if !a.plain && a.oneIn(2) {
		// The initialiser must reach into the last row.
		filled = len(elements) - a.pick(len(elements)/int(r.dimensions[0]))
		sizes[0] = ""
		w.saw("open array size")
	}
	values := make([]int16, len(elements))
	var texts, numbers []string
	for i := range filled {
		value := a.constantExpr(0)
		values[i] = value.value(w)
		texts, numbers = append(texts, value.text), append(numbers, fmt.Sprint(values[i]))
	}
	head := "def " + r.name + "[" + strings.Join(sizes, "][") + "] = {"
	// Inside a procedure, a local could hide a constant.
	again := stmt{head + strings.Join(numbers, ", ") + "}", func(w *world) exit {
		for i, element := range elements {
			w.cells[element.cell(w)] = values[i]
		}
		return onward
	}}
	again.run(w)
	a.initialisers[r.name] = again
	return head + strings.Join(texts, ", ") + "}"
}
