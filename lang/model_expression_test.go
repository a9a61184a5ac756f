package lang_test

import "slices"

// This file draws expressions of every kind, whatever they cost.

// varying draws a variable that is not a constant in any copy of an inline.
func (a author) varying() expr { return a.name(variableRole, counterRole).use().read() }

func (a author) anyName() expr {
	return a.name(variableRole, counterRole, assignedRole, readRole, fixedRole, constantRole).use().read()
}

// target draws a place for an assignment.
func (a author) target() place {
	var p place
	switch {
	case !a.oneIn(3):
		b := a.name(variableRole, assignedRole)
		if b.role == assignedRole {
			b.forms = append(slices.Clip(b.forms), "assignment to a parameter")
		}
		p = b.use()
	case a.exactCosts:
		p = a.exactElement(1)
	default:
		p = a.element(2)
	}
	a.procedure.changes[p.owner] = true
	return p
}

func (a author) element(depth int) place {
	r := oneOf(a, a.arrays...)
	var indexes []expr
	for _, length := range r.dimensions {
		indexes = append(indexes, a.index(depth-1, length))
	}
	return r.element(indexes...)
}

// index draws one that is either in range or not a constant, because a constant
// out of range is a compile error.
func (a author) index(depth int, length int16) expr {
	switch choice := a.pick(8); {
	case choice < 2:
		return constant(int16(a.pick(int(length))))
	case choice < 5 || a.noFaults:
		return and.of(a.expr(depth), constant(length/2*2-1))
	case choice == 5 && depth > 0:
		return a.element(depth).read()
	case choice == 6:
		return a.varying()
	}
	return and.of(xor.of(a.varying(), a.expr(depth)), constant(3))
}

func (a author) expr(depth int) expr {
	a.spend(1)
	if depth == 0 {
		if a.oneIn(3) {
			return constant(a.number())
		}
		return a.anyName()
	}
	switch choice := a.pick(20); {
	case choice < 7:
	case choice < 9:
		return a.element(depth).read()
	case choice == 9:
		return a.standardMacro(depth - 1)
	case choice == 10:
		return conditional(a.expr(depth-1), a.expr(a.pick(depth+1)), a.expr(a.pick(depth+1)))
	case choice == 11:
		return unary(oneOf(a, "-", "!", "~"), a.expr(depth-1))
	case choice == 12:
		return oneOf(a, connectives...).of(a.expr(depth-1), a.whole(depth))
	case choice == 13:
		return a.repeatedOperand(depth - 1)
	case choice == 14 && !a.plain:
		return a.guardedExpr(depth - 1)
	default:
		if functions := a.functions(); len(functions) > 0 {
			return a.result(oneOf(a, functions...), depth-1)
		}
	}
	op := oneOf(a, operators...)
	return op.of(a.expr(a.pick(depth)), op.operand(a.expr(a.pick(depth+1))))
}

// repeatedOperand tempts the compiler to reuse a value that a call has made stale.
func (a author) repeatedOperand(depth int) expr {
	a.repeats *= 2
	x := a.expr(depth)
	return oneOf(a, totalArithmetic...).of(oneOf(a, totalArithmetic...).of(x, a.expr(1)), x)
}

func (a author) standardMacro(depth int) expr {
	a.repeats *= 3
	name := oneOf(a, "@abs", "@sqr", "@min", "@max")
	// The manual does not say which argument of @min and @max is repeated in a tie.
	a.noCalls = a.noCalls || name == "@min" || name == "@max"
	x := a.whole(max(depth, 1)).in("a macro")
	var e expr
	arguments := x.text
	switch name {
	case "@abs":
		e = conditional(less.of(x, constant(0)), unary("-", x), x)
	case "@sqr":
		e = times.of(x, x)
	default:
		y := a.expr(a.pick(depth + 1))
		arguments += ", " + y.text
		e = conditional(less.of(x, y), x, y)
		if name == "@max" {
			e = conditional(less.of(x, y), y, x)
		}
	}
	e.text, e.level = name+"("+arguments+")", tightest
	return e
}

// whole draws an expression that is part of no other. It favours calls and
// faults, because each statement must deal with those in its own way.
func (a author) whole(depth int) expr {
	switch choice, functions := a.pick(13), a.functions(); {
	case choice == 12 && depth > 0:
		x, y := a.expr(a.pick(depth)), a.whole(depth)
		if a.oneIn(3) {
			return conditional(x, y, a.whole(depth-1))
		}
		return oneOf(a, connectives...).of(x, y)
	case choice == 11 && !a.noFaults:
		return a.arrays[0].element(a.varying()).read()
	case choice > 8 && depth > 0 && len(functions) > 0:
		return a.result(oneOf(a, functions...), depth-1)
	}
	return a.expr(a.pick(depth + 1))
}

// operand draws what a command reads.
func (a author) operand(depth int) expr {
	if a.exactCosts {
		return a.exactOperand(min(depth, 2))
	}
	return a.whole(depth)
}

// value draws what an assignment, an argument or a return stores.
func (a author) value(depth int) expr {
	if a.exactCosts {
		return a.exactValue(min(depth, 2))
	}
	return a.whole(depth)
}

func (a author) condition(depth int) expr {
	if a.exactCosts {
		return a.exactCondition(min(depth, 2))
	}
	return a.whole(depth)
}
