package lang_test

import "strings"

// exit is how a statement ended.
type exit int

const (
	onward exit = iota
	broke
	continued
	returned
	jumped
)

type stmt struct {
	text string
	run  func(*world) exit
}

func (s stmt) noting(form string) stmt {
	return stmt{s.text, func(w *world) exit {
		w.saw(form)
		return s.run(w)
	}}
}

// lines joins statements without braces.
func lines(body ...stmt) stmt {
	var texts []string
	for _, s := range body {
		texts = append(texts, s.text)
	}
	return stmt{strings.Join(texts, "\n"), func(w *world) exit {
		for _, s := range body {
			how := s.run(w)
			// An inline can jump out of the middle of any statement.
			if w.jump != 0 {
				return jumped
			}
			if how != onward {
				return how
			}
		}
		return onward
	}}
}

func sequence(body ...stmt) stmt {
	all := lines(body...)
	return stmt{"{\n" + all.text + "\n}", all.run}
}

func leaving(text string, how exit) stmt { return stmt{text, func(*world) exit { return how }} }

func assignment(target place, value expr) stmt {
	value = value.stored()
	return stmt{target.text + " = " + value.text, func(w *world) exit {
		cell := target.cell(w)
		if w.faulted && len(value.calls) > 0 {
			w.seen["fault in a target before a call"] = true
		}
		if v, ok := w.evaluate(value); ok {
			w.cells[cell] = v
		}
		return onward
	}}
}

// compound works out the target's indexes once, and reads it before the value.
func compound(target place, op operator, value expr) stmt {
	var cell string
	found := place{owner: target.owner, indexed: target.indexed, cell: func(*world) string { return cell }}
	update := assignment(found, op.of(found.read(), value.in("a compound assignment")))
	return stmt{target.text + " " + op.text + "= " + value.text, func(w *world) exit {
		cell = target.cell(w)
		return update.run(w)
	}}
}

func increment(target place) stmt {
	return stmt{target.text + "++", compound(target, plus, constant(1)).run}
}

// ifElse leaves out an else that is the zero stmt.
func ifElse(condition expr, then, otherwise stmt) stmt {
	condition = condition.tested().in("if")
	text := "if (" + condition.text + ") " + then.text
	if otherwise.run != nil {
		text += "\nelse " + otherwise.text
	}
	return stmt{text, func(w *world) exit {
		switch v, ok := w.evaluate(condition); {
		case ok && v != 0:
			return then.run(w)
		case ok && otherwise.run != nil:
			return otherwise.run(w)
		}
		return onward
	}}
}

func (a author) block(depth int) stmt {
	a.declared = nil
	_, body := a.statements(a.pick(4), depth)
	return sequence(body...)
}

// statements also returns the author for the code after them.
func (a author) statements(count, depth int) (after author, body []stmt) {
	for range count {
		var s stmt
		switch {
		case a.plain || !a.oneIn(4):
			s = a.stmt(depth)
		case a.oneIn(4):
			a, s = a.localConstants()
		default:
			a, s = a.localVariable()
		}
		body = append(body, s)
	}
	return a, body
}

// localVariable draws no initialiser that faults, which would leave the variable meaningless.
func (a author) localVariable() (author, stmt) {
	name := a.localName()
	after, b := a.declare(name, variableRole, "var")
	if a.oneIn(4) {
		return after, stmt{a.keyword("var") + " " + name, assignment(b.place, constant(0)).run}.noting("var without a value")
	}
	a.noFaults = true
	s := assignment(b.place, a.value(2).in("var"))
	return after, stmt{a.keyword("var") + " " + s.text, s.run}
}

// stmt draws anything but a declaration. Its text may be several statements.
func (a author) stmt(depth int) stmt {
	a.spend(1)
	nests := depth > 0 && a.affords(10)
	switch choice := a.pick(25); {
	case choice < 7:
	case choice < 9 && nests:
		return a.ifElse(depth - 1)
	case choice < 13 && nests:
		return a.loop(depth - 1)
	case choice < 14 && nests:
		return a.skipping(depth - 1)
	case choice < 17 && nests && !a.plain:
		return a.switchStmt(depth - 1)
	case choice < 20 && nests && !a.plain:
		return a.repeat(depth - 1)
	case choice == 20 && a.exactCosts:
		return a.exactFault()
	case choice >= 20 && choice < 22 && !a.plain && !a.exactCosts:
		return a.guardedStmt()
	case choice > 20 || a.oneIn(3):
		return a.earlyExit()
	}
	return a.simple()
}

// simple draws a single statement that holds no other.
func (a author) simple() stmt {
	switch choice := a.pick(13); {
	case choice < 2:
	case choice < 6:
		return a.assignment()
	case choice == 6:
		return sending(a.operand(2), a.operand(2))
	case choice == 7:
		return a.saying()
	case choice == 8:
		return a.sideEffect()
	default:
		if callable := a.callable(); len(callable) > 0 {
			return a.callStmt(oneOf(a, callable...))
		}
	}
	return printing(a.operand(3))
}

func (a author) assignment() stmt {
	target := a.target()
	switch op := oneOf(a, arithmetic...); {
	case a.oneIn(2):
		return assignment(target, a.value(3))
	case a.exactCosts:
		return compound(target, oneOf(a, totalArithmetic...), a.exactCell(2))
	case a.oneIn(4):
		return assignment(target, op.of(target.read(), op.operand(a.operand(2))))
	case a.oneIn(6):
		return increment(target)
	default:
		return compound(target, op, op.operand(a.operand(2)))
	}
}

func (a author) ifElse(depth int) stmt {
	if a.oneIn(2) {
		return ifElse(a.condition(3), a.block(depth), a.block(depth))
	}
	return ifElse(a.condition(3), a.block(depth), stmt{})
}

// earlyExit draws a break, continue, goto or return, where there can be one.
func (a author) earlyExit() stmt {
	var exits []func() stmt
	if a.canBreak {
		exits = append(exits, func() stmt { return leaving("break", broke) })
	}
	if a.canContinue {
		again := func() stmt { return leaving("continue", continued) }
		exits = append(exits, again, again)
	}
	if len(a.labels) > 0 {
		exits = append(exits, func() stmt { return oneOf(a, a.labels...).jump() })
	}
	if a.procedure.canReturn {
		exits = append(exits, a.returning)
	}
	if len(exits) == 0 {
		return a.simple()
	}
	s := oneOf(a, exits...)()
	// The manual does not say whether code that cannot run "could change" a waiting value.
	if a.exactCosts || !a.oneIn(3) {
		return ifElse(a.condition(1), s, stmt{})
	}
	return s
}
