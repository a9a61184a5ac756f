package fold

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

// Known holds the values of variables and registers, by name.
type Known map[string]int16

// After returns what is known once a statement has run, and may reuse the map. It
// follows only an unbroken run of constant assignments, since an author may rely on
// a handler to change a variable.
func (k Known) After(stmt ast.Stmt) Known {
	assign, ok := stmt.(*ast.Assign)
	if !ok || assign.Op != vm.OpMove {
		return nil
	}
	value, constant := ast.Constant(assign.Value)
	if !constant {
		return nil
	}
	if k == nil {
		k = Known{}
	}
	switch target := assign.Target.(type) {
	case *ast.Name:
		k[target.Text] = value
	case *ast.Register:
		k[target.Register.String()] = value
	}
	return k
}

// Holds reports whether a loop's condition, which may be nil, is known to be true.
func (k Known) Holds(condition ast.Expr) bool {
	if condition == nil {
		return true
	}
	value, constant := ast.Constant(Expr(condition, k))
	return constant && value != 0
}
