package effects

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

func (a *Analysis) ownEffects(procedure *ast.Procedure) *ownEffects {
	own := a.own[procedure]
	if own == nil {
		own = &ownEffects{}
		a.own[procedure] = own
		ast.Walk(procedure.Body, func(stmt ast.Stmt) { own.add(stmt, &a.program.Header) })
	}
	return own
}

func (own *ownEffects) add(stmt ast.Stmt, header *vm.Header) {
	ast.InspectStatement(stmt, func(e ast.Expr) {
		if call, ok := e.(*ast.Call); ok {
			own.calls = append(own.calls, call.Name.Symbol)
		}
	})
	switch target := ast.Target(stmt).(type) {
	case *ast.Register:
		own.registers |= 1 << target.Register
	case *ast.Name:
		own.sets = append(own.sets, target.Symbol)
	case *ast.Element:
		own.sets = append(own.sets, target.Array.Symbol)
	}
	switch s := stmt.(type) {
	case *ast.Def:
		own.sets = append(own.sets, s.Array.Symbol)
	case *ast.Branch:
		own.addJump(s.Label)
	case *ast.Command:
		own.addCommand(s, header)
	}
}

func (own *ownEffects) addCommand(command *ast.Command, header *vm.Header) {
	effects := command.Op.Effects()
	if !firesOnly(command, header) {
		own.registers |= effects.MaySet
	}
	switch {
	case effects.Flow == vm.FlowValue:
		own.jumpsToValue = true
	case effects.Flow == vm.FlowCall:
		own.calls = append(own.calls, command.Label.Symbol)
	case command.Label != nil:
		own.addJump(command.Label)
	}
}

func (own *ownEffects) addJump(label *ast.Name) {
	if label.Symbol.Owner == nil {
		own.jumps = append(own.jumps, label.Symbol)
	}
}

// firesOnly reports whether a command is an ACT on a side that has no eye.
func firesOnly(command *ast.Command, header *vm.Header) bool {
	if command.Op != vm.OpAct {
		return false
	}
	side, constant := ast.Constant(command.Operands[0])
	return constant && 0 <= side && int(side) < len(header.Mounts) && header.Mounts[side] != vm.Eye
}
