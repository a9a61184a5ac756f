package ast

// Walk visits statements, and those within them, in the order of the source.
func Walk(body []Stmt, visit func(Stmt)) {
	for _, stmt := range body {
		visit(stmt)
		for _, inner := range Bodies(stmt) {
			Walk(inner, visit)
		}
	}
}

// Bodies returns the lists of statements that are directly within one.
func Bodies(stmt Stmt) [][]Stmt {
	switch s := stmt.(type) {
	case *Procedure:
		return [][]Stmt{s.Body}
	case *If:
		return [][]Stmt{s.Then, s.Else}
	case *Loop:
		return [][]Stmt{s.Init, s.Post, s.Body}
	case *Block:
		return [][]Stmt{s.Body}
	case *Repeat:
		return [][]Stmt{s.Body}
	case *Switch:
		bodies := make([][]Stmt, len(s.Cases))
		for i, c := range s.Cases {
			bodies[i] = c.Body
		}
		return bodies
	}
	return nil
}

// Expressions visits the expressions of a statement itself, its target first. A
// call is its own expression. The sizes of an array are left out.
func Expressions(stmt Stmt, visit func(Expr)) {
	each := func(list ...Expr) {
		for _, e := range list {
			if e != nil {
				visit(e)
			}
		}
	}
	switch s := stmt.(type) {
	case *Assign:
		each(s.Target, s.Value)
	case *Branch:
		each(s.Condition)
	case *Def:
		each(s.Values...)
	case *Command:
		each(s.Target)
		each(s.Operands...)
	case *If:
		each(s.Condition)
	case *Loop:
		each(s.Condition)
	case *Declaration:
		each(s.Value)
	case *Switch:
		each(s.Value)
		for _, c := range s.Cases {
			for _, r := range c.Ranges {
				each(r.Low, r.High)
			}
		}
	case *Repeat:
		each(s.Count, s.Most)
	case *Return:
		each(s.Value)
	case *Call:
		each(s)
	case *Jump:
		each(s.Condition)
	case *Dispatch:
		each(s.Value)
	case *IndexCheck:
		each(s.Index)
	}
}

// Target returns what a statement writes to, or nil.
func Target(stmt Stmt) Expr {
	switch s := stmt.(type) {
	case *Assign:
		return s.Target
	case *Command:
		return s.Target
	}
	return nil
}

// Inspect visits an expression and those within it, from left to right.
func Inspect(e Expr, visit func(Expr)) {
	visit(e)
	switch e := e.(type) {
	case *Name, *Number, *Register:
	case *Binary: // with the leaves it is nearly all of a tree, so it gets no closure
		Inspect(e.X, visit)
		Inspect(e.Y, visit)
	default:
		Operands(e, func(operand Expr) { Inspect(operand, visit) })
	}
}

// InspectStatement visits all that [Inspect] finds in a statement's [Expressions].
func InspectStatement(stmt Stmt, visit func(Expr)) {
	Expressions(stmt, func(e Expr) { Inspect(e, visit) })
}

// Operands visits the expressions that are directly within one, from left to right.
func Operands(e Expr, visit func(Expr)) {
	switch e := e.(type) {
	case *Element:
		for _, index := range e.Indexes {
			visit(index)
		}
	case *Call:
		for _, argument := range e.Arguments {
			visit(argument)
		}
	case *Negation:
		visit(e.X)
	case *Binary:
		visit(e.X)
		visit(e.Y)
	case *Logical:
		visit(e.X)
		visit(e.Y)
	case *Choice:
		visit(e.Condition)
		visit(e.Then)
		visit(e.Else)
	}
}

// OwnLabels returns the labels among some statements, but none within a repeat,
// which has its own.
func OwnLabels(body []Stmt) []*Label { return appendLabels(nil, body) }

func appendLabels(labels []*Label, body []Stmt) []*Label {
	for _, stmt := range body {
		switch s := stmt.(type) {
		case *Label:
			labels = append(labels, s)
		case *Repeat:
		default:
			for _, inner := range Bodies(stmt) {
				labels = appendLabels(labels, inner)
			}
		}
	}
	return labels
}
