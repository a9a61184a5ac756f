package lang_test

import "fmt"

// This file draws loops, repeat, and the labels that jumps lead to.

// label is somewhere to jump: a label itself, or a parameter that holds one.
type label struct {
	expr
	outside bool // of the ordinary procedure that is running, so the jump needs a pop
}

func (l label) jump() stmt {
	text := "goto " + l.text
	if l.outside {
		text = "{ pop; " + text + " }"
	}
	return stmt{text, func(w *world) exit {
		w.saw("goto")
		w.tickIf(l.outside)
		w.jump = l.value(w)
		return jumped
	}}
}

func (a author) labelName() string {
	*a.nextLabel++
	if *a.nextLabel == 2 && a.labelWord != "" {
		return a.labelWord
	}
	return fmt.Sprint("l", *a.nextLabel)
}

// ownLabels lets the code reuse the names of labels that it cannot see.
func (a author) ownLabels(first int) author {
	if !a.removable {
		a.nextLabel = &first
	}
	return a
}

// labelled draws code with a label at its end.
func (a author) labelled(draw func(author) stmt) stmt {
	identity := a.unique()
	end := label{expr: constant(identity)}
	end.text = a.labelName()
	a.labels = append([]label{end}, a.labels...)
	body := lines(draw(a))
	return stmt{"{\n" + body.text + "\n" + end.text + ":\n}", func(w *world) exit {
		how := body.run(w)
		if w.jump != identity {
			return how
		}
		w.jump = 0
		w.saw("arrival at a label")
		return onward
	}}
}

// skipping draws code that may jump forwards over its last statement.
func (a author) skipping(depth int) stmt {
	return a.labelled(func(a author) stmt { return lines(a.block(depth), a.earlyExit(), a.simple()) })
}

func (a author) globalCounter() place {
	n := variable(fmt.Sprint("n", a.unique()))
	a.counters = append(a.counters, n)
	return n
}

func (a author) loopBody(depth int) stmt {
	a.canBreak, a.canContinue = true, true
	a.declared = nil
	a, body := a.statements(a.pick(3), depth)
	switch choice := a.pick(6); {
	case choice > 3:
		body = append(body, a.earlyExit(), a.simple())
	case choice == 3 && !a.plain:
		body = append(body, a.switchStmt(0), a.simple())
	case choice == 2:
		body = append(body, a.skipping(0))
	}
	return sequence(body...)
}

// afterPass reports whether a loop ends after a pass through its body, and how.
func afterPass(w *world, how exit, kind string) (exit, bool) {
	w.sawIf(how == broke, "break in "+kind)
	w.sawIf(how == continued, "continue in "+kind)
	if how == broke {
		return onward, true
	}
	return how, how == returned || how == jumped
}

// loop draws a loop with a counter that makes it end.
func (a author) loop(depth int) stmt {
	kind, limit := oneOf(a, "while", "do", "do", "for", "for", "goto"), oneOf(a, 1, 0, 2, 2, 3)
	a.repeats *= max(limit, 1)
	if kind == "goto" {
		return a.gotoLoop(depth, int16(limit))
	}
	var n place
	declaration := ""
	if kind == "for" && !a.plain && !a.oneIn(3) {
		var b binding
		a.declared = nil
		a, b = a.declare(a.localName(), counterRole, "var in for")
		n, declaration = b.use(), a.keyword("var")+" "
	} else {
		n = a.globalCounter()
	}
	if a.exactCosts {
		limit = max(limit, 1)
	}
	first, next := assignment(n, constant(0)), lines()
	condition, firstTestIsFree := less.of(n.read(), constant(int16(limit))), true
	// The manual does not say what is left of a first test that constants decide in part.
	if !a.oneIn(3) && (kind == "do" || !a.exactCosts) {
		condition, firstTestIsFree = both.of(condition, a.condition(2)).in(kind), false
	}
	work := a.loopBody(depth)
	body := sequence(increment(n), work)
	text := first.text + "; while (" + condition.text + ") " + body.text
	switch kind {
	case "do":
		text = first.text + "; do " + body.text + " while (" + condition.text + ")"
	case "for":
		if a.oneIn(3) {
			// The manual does not say whether a fault here ends the loop.
			a.noFaults = true
			next = a.assignment()
		} else {
			body, next = work, increment(n)
		}
		separator := oneOf(a, "; ", "; ", ", ")
		text = "for (" + declaration + first.text + separator + condition.text + separator + next.text + ") " + body.text
	}
	firstTest := condition
	if kind == "do" {
		firstTest = constant(1)
	} else if firstTestIsFree {
		firstTest = condition.folded()
	}
	return stmt{text, func(w *world) exit {
		first.run(w)
		for test := firstTest; ; test = condition {
			if v, ok := w.evaluate(test); !ok || v == 0 {
				return onward
			}
			if how, over := afterPass(w, body.run(w), "a loop"); over {
				return how
			}
			next.run(w)
		}
	}}
}

func (a author) gotoLoop(depth int, limit int16) stmt {
	n, name := a.globalCounter(), a.labelName()
	first, body := assignment(n, constant(0)), lines(increment(n), a.block(depth))
	again := less.of(n.read(), constant(limit))
	jump := oneOf(a, "if ("+again.text+") goto "+name, "if "+again.text+" : "+name)
	return stmt{"{\n" + first.text + "\n" + name + ": " + body.text + "\n" + jump + "\n}", func(w *world) exit {
		first.run(w)
		for {
			if how := body.run(w); how != onward || again.value(w) == 0 {
				return how
			}
			w.saw("jump backwards")
		}
	}}
}

func (a author) repeat(depth int) stmt {
	most := a.small()
	if a.exactCosts || a.oneIn(2) {
		most = or.of(most, constant(2)).folded()
	}
	count, head, kind := most, most.text, "repeat (n)"
	if a.oneIn(2) {
		count = a.selector(oneOf[int16](a, -2, -1, 0, 0, 1021)).in("a count")
		head, kind = count.text+", "+most.text, "repeat (e, most)"
	}
	a.repeats *= 3
	labelsBefore := *a.nextLabel
	a = a.ownLabels(labelsBefore)
	var body stmt
	if a.oneIn(4) {
		body = a.simple()
	} else {
		body = a.loopBody(depth)
	}
	hasLabels := *a.nextLabel > labelsBefore
	return stmt{a.keyword("repeat") + " (" + head + ") " + body.text, func(w *world) exit {
		n, ok := w.evaluate(count)
		if !ok {
			return onward
		}
		w.saw(kind)
		w.choose(count, n)
		limit := most.value(w)
		w.sawIf(n < 0, "count below 0")
		w.sawIf(n > limit, "count above most")
		for pass := range min(n, limit) {
			calls := w.inlineCalls
			how := lines(body).run(w)
			w.sawIf(pass > 0 && hasLabels, "labels in several copies")
			w.sawIf(pass > 0 && w.inlineCalls > calls, "inline in repeat")
			if how, over := afterPass(w, how, kind); over {
				return how
			}
		}
		return onward
	}}
}
