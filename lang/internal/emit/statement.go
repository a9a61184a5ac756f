package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

type loop struct{ next, end label }

func (g *generator) statements(body []ast.Stmt) {
	for _, stmt := range body {
		if len(g.Code) > maxEmitted {
			g.ReportTooLong(g.report)
			return
		}
		end := g.newLabel()
		g.beginStatement(stmt, end)
		g.statement(stmt, end)
		g.place(end)
		if g.structured {
			g.known = g.known.After(stmt)
		}
	}
}

// beginStatement resets what the expressions of one statement share.
func (g *generator) beginStatement(stmt ast.Stmt, end label) {
	g.at = stmt.Where()
	g.onBadIndex = end
	g.temporaries = 0
}

// body emits statements that can be reached, and left, in more than one way.
func (g *generator) body(body []ast.Stmt) {
	g.known = nil
	g.statements(body)
	g.known = nil
}

func (g *generator) statement(stmt ast.Stmt, end label) {
	switch s := stmt.(type) {
	case *ast.Label:
		g.placeSymbol(s.Symbol)
	case *ast.Assign:
		g.assign(s)
	case *ast.Branch:
		g.branch(s.Condition, true, s.Label.Symbol.Index)
	case *ast.Def:
		g.def(s)
	case *ast.Command:
		g.command(s)
	case *ast.Procedure:
		g.procedureBody(s)
	case *ast.If:
		g.ifStatement(s, end)
	case *ast.Loop:
		g.loop(s, end)
	case *ast.Step:
		g.step(s, end)
	case *ast.Jump:
		g.loweredJump(s)
	case *ast.Dispatch:
		g.dispatch(s)
	case *ast.IndexCheck:
		g.emit(vm.OpCheckIndex, g.onBadIndex, value{}, g.operand(s.Index), number(s.Length))
	case *ast.Break:
		innermost := g.loops[len(g.loops)-1]
		if s.Continue {
			g.add(vm.Instruction{Op: vm.OpGoto}, innermost.next)
		} else {
			g.add(vm.Instruction{Op: vm.OpGoto}, innermost.end)
		}
	}
}

func (g *generator) placeSymbol(symbol *ast.Symbol) {
	g.place(symbol.Index)
	g.started = g.started || symbol == g.symbols.Start
}

func (g *generator) inMain() bool {
	return g.procedure != nil && g.procedure.Name.Symbol == g.symbols.Start
}

func (g *generator) procedureBody(procedure *ast.Procedure) {
	g.placeSymbol(procedure.Name.Symbol)
	g.procedure = procedure
	g.body(procedure.Body)
	g.at = procedure.Close
	if g.inMain() {
		g.mainEnd = procedure.Close
		g.implicit(vm.OpEnd, 0)
	} else {
		g.implicit(vm.OpReturn, 0)
	}
	g.procedure = nil
}

func (g *generator) ifStatement(s *ast.If, end label) {
	otherwise := g.newLabel()
	g.branch(s.Condition, false, otherwise)
	g.body(s.Then)
	if len(s.Else) > 0 {
		g.jump(end)
	}
	g.place(otherwise)
	g.body(s.Else)
}

// loop puts the test last, so that a round needs no jump back to it, and skips
// the test on the way in if it is known to hold.
func (g *generator) loop(s *ast.Loop, end label) {
	top, next, test := g.newLabel(), g.newLabel(), g.newLabel()
	g.statements(s.Init)
	g.beginStatement(s, end)
	if !s.BodyFirst && !g.known.Holds(s.Condition) {
		g.jump(test)
	}
	g.place(top)
	g.loops = append(g.loops, loop{next, end})
	g.body(s.Body)
	g.loops = g.loops[:len(g.loops)-1]
	g.place(next)
	g.body(s.Post)
	g.place(test)
	g.beginStatement(s, end)
	if g.known.Holds(s.Condition) {
		g.jump(top)
		return
	}
	first := len(g.Code)
	g.branch(s.Condition, true, top)
	for i := range g.Code[first:] {
		g.Code[first+i].Implicit = true // no warning calls it unreachable if the body always leaves
	}
}

func (g *generator) assign(s *ast.Assign) {
	target := g.operand(s.Target)
	op, change := s.Op, s.Value
	if e, ok := s.Value.(*ast.Binary); ok && op == vm.OpMove && !isCondition(e) && ast.Same(e.X, s.Target) {
		op, change = e.Op, e.Y // so that an index is worked out only once
	}
	switch {
	case op != vm.OpMove:
		g.forEachBranch(change, func(e ast.Expr) { g.emit(op, 0, target, target, g.operand(e)) })
	case g.isCopy(target, s.Value):
		g.emit(vm.OpMove, 0, target, target, value{}) // a = a is how a robot waits a tick
	default:
		g.store(target, s.Value)
	}
}

func (g *generator) def(def *ast.Def) {
	index := def.Array.Symbol.Index
	in := vm.Instruction{Op: vm.OpDeclare, Dst: vm.Operand{Indexed: true, Array: uint16(index)}}
	if len(def.Values) == 0 {
		if !g.structured {
			g.add(in, 0)
		}
		return
	}
	values := make([]int16, len(def.Values))
	for i, value := range def.Values {
		values[i], _ = ast.Constant(value)
	}
	outside := g.structured && g.procedure == nil
	if outside || !g.started {
		g.Data.Arrays[index].Initial = values
	}
	if !outside {
		in.Op, in.Data = vm.OpFill, uint16(len(g.Data.Lists))
		g.Data.Lists = append(g.Data.Lists, values)
		g.add(in, 0)
		g.Code[len(g.Code)-1].Implicit = !g.started // it has done its work even if it never runs
	}
}

func (g *generator) command(c *ast.Command) {
	var to label
	if c.Label != nil {
		to = c.Label.Symbol.Index
	}
	switch {
	case c.Op == vm.OpSay || c.Op == vm.OpTest:
		g.add(vm.Instruction{Op: c.Op, Data: g.text(c.Text)}, to)
	case c.Op == vm.OpSayValues:
		template := vm.Template{Texts: c.Texts}
		for _, value := range c.Operands {
			template.Values = append(template.Values, g.operand(value).Operand)
		}
		g.add(vm.Instruction{Op: c.Op, Data: uint16(len(g.Data.Templates))}, 0)
		g.Data.Templates = append(g.Data.Templates, template)
	case c.Op == vm.OpReturn && g.inMain():
		g.mainReturns = append(g.mainReturns, len(g.Code))
		g.add(vm.Instruction{Op: vm.OpIfEqual, A: vm.Operand{Kind: vm.KindRegister, Value: int16(vm.S)}}, g.Start)
		g.add(vm.Instruction{Op: vm.OpReturn}, 0)
	case len(c.Operands) == 1:
		g.forEachBranch(c.Operands[0], func(e ast.Expr) { g.emit(c.Op, 0, value{}, g.operand(e), value{}) })
	case len(c.Operands) == 2:
		g.emit(c.Op, 0, value{}, g.operand(c.Operands[0]), g.operand(c.Operands[1]))
	case c.Target != nil:
		g.emit(c.Op, 0, g.operand(c.Target), value{}, value{})
	default:
		g.add(vm.Instruction{Op: c.Op}, to)
	}
}
