package lang_test

// This file draws expressions whose ticks the manual decides. The compiler may
// regroup constants, merge a sign into a sum, reuse a repeated operand and turn
// a difference into a comparison, so none of those can arise here.

func (a author) exactCell(depth int) expr {
	a.spend(1)
	switch choice := a.pick(6); {
	case depth > 0 && choice == 1:
		return a.exactElement(depth).read()
	case depth > 0 && choice > 1:
		if functions := a.functions(); len(functions) > 0 {
			return a.result(oneOf(a, functions...), depth-1)
		}
	}
	return a.name(variableRole, counterRole, assignedRole, readRole).use().read()
}

func (a author) exactElement(depth int) place {
	if a.oneIn(2) {
		return a.arrays[0].element(and.of(a.exactArithmetic(depth-1), constant(3)))
	}
	return a.arrays[0].element(a.small())
}

// exactArithmetic gives the same two operands another operator each time.
func (a author) exactArithmetic(depth int) expr {
	x, y := a.exactOperand(depth), a.exactOperand(depth)
	pair := [2]string{min(x.text, y.text), max(x.text, y.text)}
	if a.pairs[pair] == 0 {
		a.pairs[pair] = a.pick(len(totalArithmetic))
	}
	a.pairs[pair]++
	return totalArithmetic[a.pairs[pair]%len(totalArithmetic)].of(x, y)
}

func (a author) exactOperand(depth int) expr {
	if depth > 0 && a.oneIn(3) {
		return a.exactArithmetic(depth - 1)
	}
	return a.exactCell(depth)
}

func (a author) exactCondition(depth int) expr {
	switch choice := a.pick(6); {
	case choice == 0:
		return a.exactCell(depth)
	case choice == 1:
		return oneOf(a, comparisons...).of(a.exactCell(depth), constant(int16(a.pick(5))))
	case choice == 2 && depth > 0:
		return oneOf(a, connectives...).of(a.exactCondition(depth-1), a.exactCondition(depth-1))
	case choice == 3 && depth > 0:
		return unary("!", a.exactCondition(depth-1))
	}
	return oneOf(a, comparisons...).of(a.exactOperand(depth), a.exactOperand(depth))
}

// exactValue adds the forms that the manual prices only as a whole right side.
func (a author) exactValue(depth int) expr {
	switch choice := a.pick(10); {
	case choice < 2:
		return a.constantExpr(1)
	case choice == 2:
		return a.exactCondition(depth)
	case choice == 3 && depth > 0:
		return conditional(a.exactCondition(depth-1), a.exactArithmetic(depth-1), a.constantExpr(0))
	}
	return a.exactOperand(depth)
}

// exactFault is a single command, so it takes one tick whether or not it faults.
func (a author) exactFault() stmt {
	target := a.name(variableRole).use()
	a.procedure.changes[target.owner] = true
	return assignment(target, a.arrays[0].element(a.varying()).read())
}
