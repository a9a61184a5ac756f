package lower

import (
	"strconv"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// cells is the variables that lowering adds.
//
// The copies of an inline procedure within one ordinary procedure never run at the
// same time, so they share their cells. The cells in which values wait for a call
// belong to one ordinary procedure too, and are allocated as a stack.
//
// That does not hold if the procedure has a global label, since one of its calls can
// then lead back into another part of it. There, a cell that may be in use during a
// call is not shared.
type cells struct {
	ofLocal  map[cellKey]*ast.Symbol
	nameUses map[string]int // how many cells would have had each name
	waiting  []*ast.Symbol
	inUse    int // of those

	reentrant bool
	copyOf    map[*ast.Symbol]int // the number of an inline procedure's copy, or 0 if it shares
	unshared  int                 // such copies so far
}

type cellKey struct {
	local *ast.Symbol
	host  *ast.Procedure // for a local of an inline procedure
	copy  int
}

// beginPool starts the cells of an ordinary procedure.
func (c *cells) beginPool(reentrant bool) { c.waiting, c.inUse, c.reentrant = nil, 0, reentrant }

// release frees the waiting cells but the first few, if they can be shared.
func (c *cells) release(kept int) {
	if !c.reentrant {
		c.inUse = kept
	}
}

// cell returns the cell of a parameter or a local or, for a procedure, of its result.
func (l *lowerer) cell(local *ast.Symbol, at source.Span) *ast.Name {
	key, owner := cellKey{local: local}, local.Owner
	if owner == nil {
		owner = local
	} else if owner.Inline() {
		key.host, key.copy = l.host, l.copyOf[owner]
	}
	cell := l.ofLocal[key]
	if cell == nil {
		cell = l.newCell(l.cellName(owner, local))
		cell.Owner = owner
		l.ofLocal[key] = cell
	}
	return &ast.Name{Span: at, Text: cell.Name, Symbol: cell}
}

// cellName returns a name such as "f.x", "f.x#2" or "f()", which no global can have.
func (l *lowerer) cellName(owner, local *ast.Symbol) string {
	name := source.Short(owner.Name) + "()"
	if local != owner {
		name = source.Short(owner.Name) + "." + source.Short(local.Name)
	}
	l.nameUses[name]++
	if count := l.nameUses[name]; count > 1 {
		return name + "#" + strconv.Itoa(count)
	}
	return name
}

// waitingCell returns an unnamed cell that is free until the statement ends.
func (l *lowerer) waitingCell() *ast.Name {
	if l.inUse == len(l.waiting) {
		l.waiting = append(l.waiting, l.newCell(""))
	}
	cell := l.waiting[l.inUse]
	l.inUse++
	// Constants are propagated by the text of a name.
	return &ast.Name{Span: l.at, Text: "$" + strconv.Itoa(cell.Index), Symbol: cell}
}

func (l *lowerer) newCell(name string) *ast.Symbol {
	cell := &ast.Symbol{Kind: ast.LocalSymbol, Name: name, Index: len(l.symbols.Variables)}
	l.symbols.Variables = append(l.symbols.Variables, cell)
	l.symbols.Preserved++
	l.symbols.Cells++
	if l.symbols.Cells > vm.MaxCells {
		l.exceed(strconv.Itoa(vm.MaxCells) + " variable and array cells")
	}
	return cell
}

func isWaitingCell(e ast.Expr) bool {
	name, ok := e.(*ast.Name)
	return ok && name.Symbol.Name == ""
}

func isCellOf(e ast.Expr, procedure *ast.Symbol) bool {
	name, ok := e.(*ast.Name)
	return ok && name.Symbol.Owner == procedure
}
