package lang_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// parameterKind is what the callers of a procedure pass.
type parameterKind int

const (
	anyValue      parameterKind = iota
	smallConstant               // from 0 to 3
	labelValue
	changingValue // T, R or the handler's count of hits, which shows whether it was passed by value
)

type parameter struct {
	place
	kind parameterKind
}

type procedure struct {
	name       string
	inline     bool
	parameters []parameter
	body       stmt

	canReturn     bool
	wantsResult   bool            // a return may be drawn with a value
	hasResult     bool            // one has been
	changes       map[string]bool // the owners of the cells that a call could change, the procedure among them
	size, maxSize int
}

func newProcedure(name string, maxSize int) *procedure {
	return &procedure{name: name, maxSize: maxSize, changes: map[string]bool{name: true}}
}

func (p *procedure) takesLabel() bool {
	return slices.ContainsFunc(p.parameters, func(q parameter) bool { return q.kind == labelValue })
}

// enter runs the body and returns the result. Nothing is recursive, so each
// local needs only one cell.
func (p *procedure) enter(w *world, arguments []int16) int16 {
	for i, q := range p.parameters {
		w.cells[q.owner] = arguments[i]
	}
	w.sawIf(p.inline, "call of an inline")
	w.sawIf(!p.inline && len(arguments) > 0, "call with arguments")
	w.sawIf(slices.Contains(extensionWords, p.name), "procedure named as a keyword")
	w.calls++
	w.inlineCalls += int(bit(p.inline))
	outer := w.inline
	w.inline = p.inline
	if how := p.body.run(w); how == onward {
		w.sawIf(p.hasResult, "result from the closing brace")
		p.returnNothing(w)
	}
	w.inline = outer
	return w.result
}

func (p *procedure) returnNothing(w *world) {
	w.result = 0
	w.tickIf(p.hasResult)
}

// define draws a procedure, and returns its text.
func (a author) define(name string) string {
	p := newProcedure(name, 140)
	p.canReturn = true
	p.inline = !a.plain && !a.noInline && a.oneIn(2)
	p.wantsResult = !a.plain && !a.oneIn(4)
	a.procedure = p
	head := name
	if p.inline {
		a, head = a.ownLabels(0), a.keyword("inline")+" "+name
	}
	var names []string
	var body, checks []stmt
	for range a.pick(4) * int(bit(!a.plain)) {
		var q parameter
		a, q = a.parameter()
		p.parameters = append(p.parameters, q)
		names = append(names, q.text)
		if q.kind == changingValue {
			first := variable(fmt.Sprint("first", a.unique()))
			body = append(body, stmt{"var " + first.text + " = " + q.text, assignment(first, q.read()).run})
			checks = append(checks, printing(minus.of(q.read(), first.read())).noting("argument that changes meanwhile"))
		}
	}
	a, work := a.statements(a.pick(7), 2)
	body = slices.Concat(body, work, checks)
	if p.takesLabel() {
		body = append(body, ifElse(a.condition(1), oneOf(a, a.labels...).jump(), stmt{}))
	}
	if p.wantsResult && !a.oneIn(3) {
		body = append(body, a.returnValue())
	} else if p.wantsResult {
		body = append(body, ifElse(a.condition(1), a.returnValue(), stmt{}))
	}
	p.body = sequence(body...)
	a.procedures = append(a.procedures, p)
	return head + "(" + strings.Join(names, ", ") + ") " + p.body.text
}

// parameter also returns the author for the code that can see it.
func (a author) parameter() (author, parameter) {
	inline := a.procedure.inline
	hidden := variable(fmt.Sprint("q", a.unique()))
	r := variableRole
	switch choice := a.pick(10); {
	case choice == 9 && !a.exactCosts:
		return a, parameter{hidden, changingValue}
	case choice == 8 && !a.exactCosts && (!inline || !a.removable):
		a.labels = append(slices.Clip(a.labels), label{hidden.read().noting("label as an argument"), !inline})
		return a, parameter{hidden, labelValue}
	case choice > 4 && choice < 8 && inline && !a.removable:
		after, b := a.declare(a.localName(), fixedRole, "parameter")
		return after, parameter{b.place, smallConstant}
	case inline:
		r = oneOf(a, readRole, assignedRole)
	}
	after, b := a.declare(a.localName(), r, "parameter")
	return after, parameter{b.place, anyValue}
}

func (a author) returning() stmt {
	p := a.procedure
	if p.wantsResult && a.oneIn(2) {
		return a.returnValue()
	}
	word := "ret"
	if !a.plain && a.oneIn(2) {
		word = "return"
	}
	return stmt{a.keyword(word), func(w *world) exit {
		w.saw("bare " + word)
		w.sawIf(p.hasResult, "result from a bare return or ret")
		p.returnNothing(w)
		return returned
	}}
}

func (a author) returnValue() stmt {
	p := a.procedure
	p.hasResult = true
	e := a.value(2).stored().in("return")
	return stmt{a.keyword("return") + " " + e.text, func(w *world) exit {
		v, ok := w.evaluate(e)
		if !ok {
			return onward
		}
		w.saw("return with a value")
		w.result = v
		return returned
	}}
}

// passableLabels leaves out those that a callee would need a second pop to reach.
func (a author) passableLabels() []label {
	return slices.DeleteFunc(slices.Clone(a.labels), func(l label) bool { return l.outside })
}

func (a author) callable() []*procedure {
	return slices.DeleteFunc(slices.Clone(a.procedures), func(p *procedure) bool {
		return a.noCalls || !a.affords(p.size) || p.takesLabel() && len(a.passableLabels()) == 0
	})
}

func (a author) functions() []*procedure {
	return slices.DeleteFunc(a.callable(), func(p *procedure) bool { return !p.hasResult })
}

func (a author) argument(q parameter, depth int) expr {
	switch {
	case q.kind == smallConstant:
		return a.small()
	case q.kind == labelValue:
		return oneOf(a, a.passableLabels()...).expr
	case q.kind == changingValue:
		// Only its difference from itself is ever used.
		return variable(oneOf(a, "T", "R", "hits", "hits + 1")).read()
	case a.oneIn(4):
		return a.constantExpr(1)
	}
	return a.value(depth)
}

func (a author) call(p *procedure, depth int) expr {
	a.spend(p.size)
	maps.Copy(a.procedure.changes, p.changes)
	e := expr{level: tightest, form: cellForm, owner: p.name, calls: []*procedure{p}}
	var texts []string
	var arguments []expr
	for _, q := range p.parameters {
		argument := a.argument(q, depth)
		texts = append(texts, argument.text)
		arguments = append(arguments, argument)
		e.calls = append(e.calls, argument.calls...)
	}
	for i := range arguments {
		arguments[i] = p.passed(i, arguments).in("an argument")
	}
	e.text = p.name + "(" + strings.Join(texts, ", ") + ")"
	e.value = func(w *world) int16 {
		var values []int16
		for _, argument := range arguments {
			values = append(values, argument.value(w))
			w.waitingArguments++
		}
		w.waitingArguments -= len(values)
		if w.abandoned() {
			return 0
		}
		return p.enter(w, values)
	}
	return e
}

// passed is an argument together with the cost of passing it.
func (p *procedure) passed(i int, arguments []expr) expr {
	e := arguments[i]
	if p.inline && e.form == constantForm && !p.changes[p.parameters[i].owner] {
		return e.noting("constant argument")
	}
	// Storing the value in the parameter may or may not double as the copy of a value that waits.
	threatened := slices.ContainsFunc(arguments[i+1:], func(later expr) bool {
		return e.needsCopy(later) || e.form > cellForm && later.changes(p.name)
	})
	return e.stored().then(func(w *world) {
		w.sawIf(threatened, "argument that a later one could change")
		w.optionalTicks += int(bit(threatened))
	})
}

func (a author) result(p *procedure, depth int) expr {
	return a.call(p, depth).noting("call as an expression")
}

func (a author) callStmt(p *procedure) stmt {
	e := a.call(p, 2)
	text, form := e.text, "call as a bare statement"
	switch {
	case a.plain || len(p.parameters) == 0 && a.oneIn(3):
		text, form = "call "+p.name, "call without brackets"
	case slices.Contains(extensionWords, p.name) || a.oneIn(2):
		text, form = "call "+e.text, "call with its keyword"
	}
	return stmt{text, func(w *world) exit {
		w.evaluate(e)
		return onward
	}}.noting(form)
}
