package lower

import "github.com/rw1g/rw1/lang/internal/ast"

// contents answers in constant time what would otherwise take a walk of a subtree
// at each level of nesting.
type contents struct {
	calls  map[ast.Expr]bool // it is or holds a call
	labels map[ast.Stmt]bool // it is or holds a label that code outside it can jump to
	own    map[ast.Stmt][]*ast.Label
}

func contentsOf(program *ast.Program) contents {
	c := contents{map[ast.Expr]bool{}, map[ast.Stmt]bool{}, map[ast.Stmt][]*ast.Label{}}
	for _, stmt := range program.Body {
		c.noteStatement(stmt)
	}
	return c
}

func (c contents) noteStatement(stmt ast.Stmt) (holdsLabel bool) {
	ast.Expressions(stmt, func(e ast.Expr) { c.noteExpression(e) })
	_, holdsLabel = stmt.(*ast.Label)
	for _, body := range ast.Bodies(stmt) {
		for _, inner := range body {
			if c.noteStatement(inner) {
				holdsLabel = true
			}
		}
	}
	if _, private := stmt.(*ast.Repeat); private || !holdsLabel {
		return false
	}
	c.labels[stmt] = true
	return true
}

func (c contents) noteExpression(e ast.Expr) (holdsCall bool) {
	_, holdsCall = e.(*ast.Call)
	ast.Operands(e, func(operand ast.Expr) {
		if c.noteExpression(operand) {
			holdsCall = true
		}
	})
	if holdsCall {
		c.calls[e] = true
	}
	return holdsCall
}

// ownLabels returns the labels of an inline procedure or a repeat.
func (c contents) ownLabels(stmt ast.Stmt) []*ast.Label {
	labels, known := c.own[stmt]
	if !known {
		labels = ast.OwnLabels(ast.Bodies(stmt)[0])
		c.own[stmt] = labels
	}
	return labels
}
