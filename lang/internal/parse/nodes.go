package parse

import "github.com/rw1g/rw1/lang/internal/ast"

// nodes allocates the commonest nodes of the tree.
type nodes struct {
	names    slab[ast.Name]
	numbers  slab[ast.Number]
	binaries slab[ast.Binary]
	assigns  slab[ast.Assign]
}

// slab allocates values many at a time, which suits those that all die together.
type slab[T ast.Name | ast.Number | ast.Binary | ast.Assign] struct{ free []T }

func (s *slab[T]) add(value T) *T {
	const length = 64
	if len(s.free) == 0 {
		s.free = make([]T, length)
	}
	added := &s.free[0]
	*added = value
	s.free = s.free[1:]
	return added
}

// appendStmt leaves out the nil that stands for a failed statement.
func appendStmt(body []ast.Stmt, stmt ast.Stmt) []ast.Stmt {
	if stmt == nil {
		return body
	}
	return ast.Append(body, stmt)
}
