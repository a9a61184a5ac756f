package lang_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// span is one constant or range of a case.
type span struct{ low, high expr }

func (s span) text() string {
	if s.low.text == s.high.text {
		return s.low.within(1)
	}
	return s.low.within(1) + ".." + s.high.within(1)
}

// clause is a case or the default.
type clause struct {
	spans []span // none in the default
	body  []stmt
}

// selector draws the value of a switch or the count of a repeat, mostly a little above base.
func (a author) selector(base int16) expr {
	switch choice := a.pick(8); {
	case choice == 0:
		return a.operand(2)
	case choice == 1 && !a.exactCosts:
		return plus.of(a.small(), constant(base)).folded().noting("constant selector")
	}
	var e expr
	if a.exactCosts {
		e = a.exactArithmetic(1)
	} else {
		e = a.operand(2)
	}
	e = and.of(e, constant(oneOf[int16](a, 3, 7)))
	if base == 0 {
		return e
	}
	return plus.of(e, constant(base))
}

// spans draws values and ranges that do not overlap, mostly a little above base.
func (a author) spans(base int16) (spans []span) {
	// All bounds move by the same constant, which may differ in each copy of an inline.
	shift, room := constant(0), int16(0)
	if a.oneIn(3) {
		shift, room = a.small(), 3
	}
	var bounds []int16
	for range a.pick(10) {
		bound := base + int16(a.pick(8))
		if a.oneIn(5) {
			bound = oneOf(a, a.number(), math.MinInt16, -1, 0, 1023, 1024, math.MaxInt16)
		}
		bounds = append(bounds, min(bound, math.MaxInt16-room))
	}
	slices.Sort(bounds)
	bounds = slices.Compact(bounds)
	spell := func(n int16) expr {
		e := constant(n)
		switch {
		case room > 0 && n == 0:
			return shift
		case room > 0:
			return plus.of(shift, e).folded()
		case n%5 == 0:
			e.text = fmt.Sprintf("0x%X", uint16(n))
		}
		return e
	}
	for len(bounds) > 0 {
		last := a.pick(min(2, len(bounds)))
		spans = append(spans, span{spell(bounds[0]), spell(bounds[last])})
		bounds = bounds[last+1:]
	}
	return spans
}

// clauses draws the cases in any order, with the default anywhere or nowhere.
func (a author) clauses(base int16, depth int) (clauses []clause) {
	for _, s := range a.spans(base) {
		if len(clauses) > 0 && a.oneIn(3) {
			c := &clauses[a.pick(len(clauses))]
			c.spans = slices.Insert(c.spans, a.pick(len(c.spans)+1), s)
		} else {
			clauses = slices.Insert(clauses, a.pick(len(clauses)+1), clause{spans: []span{s}})
		}
	}
	if len(clauses) == 0 || !a.oneIn(3) {
		clauses = slices.Insert(clauses, a.pick(len(clauses)+1), clause{})
	}
	a.canBreak, a.declared = true, nil
	for i := range clauses {
		_, clauses[i].body = a.statements(oneOf(a, 0, 1, 1, 2, 3), depth)
		if a.oneIn(4) {
			clauses[i].body = slices.Insert(clauses[i].body, 0, a.earlyExit())
		}
	}
	return clauses
}

func (a author) switchStmt(depth int) stmt {
	base := oneOf[int16](a, 0, 0, 0, -4, 1020, 500, -300, math.MaxInt16-3)
	selector := a.selector(base).in("a selector")
	clauses := a.clauses(base, depth)
	var texts []string
	for _, c := range clauses {
		var values []string
		for _, s := range c.spans {
			values = append(values, s.text())
		}
		head := a.keyword("default")
		if len(values) > 0 {
			head = a.keyword("case") + " " + strings.Join(values, ", ")
		}
		texts = append(texts, head+oneOf(a, ": ", ":\n")+lines(c.body...).text)
	}
	text := a.keyword("switch") + " (" + selector.text + ") {\n" + strings.Join(texts, "\n") + "\n}"
	return stmt{text, func(w *world) exit {
		v, ok := w.evaluate(selector)
		if !ok {
			return onward
		}
		w.saw("switch")
		w.choose(selector, v)
		switches := w.switches
		w.switches++
		how := chosenBody(w, clauses, v).run(w)
		w.sawIf(w.switches > switches+1, "switch in switch")
		w.sawIf(how == continued, "continue through switch")
		if how == broke {
			w.saw("break in switch")
			return onward
		}
		return how
	}}
}

func chosenBody(w *world, clauses []clause, v int16) stmt {
	chosen := slices.IndexFunc(clauses, func(c clause) bool {
		return slices.ContainsFunc(c.spans, func(s span) bool {
			low, high := s.low.value(w), s.high.value(w)
			found := low <= v && v <= high
			w.sawIf(found && low < high, "case with a range")
			w.sawIf(found && len(c.spans) > 1, "case with a list")
			w.sawIf(found && v < 0, "negative case")
			w.sawIf(found && v > 1023, "case above 1023")
			return found
		})
	})
	if chosen < 0 {
		chosen = slices.IndexFunc(clauses, func(c clause) bool { return len(c.spans) == 0 })
		w.sawIf(chosen < 0, "no case and no default")
		w.sawIf(chosen >= 0 && chosen < len(clauses)-1, "default before a case")
	}
	if chosen < 0 {
		return lines()
	}
	for i, c := range clauses[chosen:] {
		if len(c.body) > 0 {
			w.sawIf(i > 0, "shared case")
			return lines(c.body...)
		}
	}
	return lines()
}
