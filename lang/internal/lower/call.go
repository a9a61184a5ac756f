package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

// call lays out a call, and hands its result, if it has one, to a consumer.
func (l *lowerer) call(call *ast.Call, consume consumer) {
	symbol := call.Name.Symbol
	procedure := symbol.Procedure // nil for a label
	if symbol.Inline() && l.reentrant && l.effects.Calls(procedure) {
		outer := l.copyOf[symbol]
		defer func() { l.copyOf[symbol] = outer }()
		l.unshared++
		l.copyOf[symbol] = l.unshared
	}
	if procedure != nil {
		l.passArguments(call, procedure)
	}
	if symbol.Inline() {
		l.expand(call, procedure, consume)
		return
	}
	l.emit(&ast.Command{Span: l.at, Op: vm.OpCall, Label: l.reference(l.target(call.Name))})
	if procedure != nil && procedure.HasResult {
		consume(l.cell(symbol, call.Span))
	}
}

// passArguments stores each argument in its parameter's cell as soon as it is worked
// out, unless a later argument runs the same procedure. Those wait until the end.
func (l *lowerer) passArguments(call *ast.Call, procedure *ast.Procedure) {
	unstored := make([]ast.Expr, len(call.Arguments))
	for i, argument := range call.Arguments {
		parameter, later := procedure.Parameters[i].Symbol, call.Arguments[i+1:]
		mustWait := l.anyRuns(later, procedure)
		if !mustWait && (!procedure.Inline || parameter.Set) {
			l.deliver(argument, l.storeIn(l.cell(parameter, argument.Where())))
			continue
		}
		switch value := l.value(argument); {
		case mustWait:
			unstored[i] = l.protected(value, later...)
		case l.canStandFor(value, parameter) && l.keepsValue(value, later):
			unstored[i] = value
		default:
			l.storeArgument(value, parameter)
		}
	}
	for i, value := range unstored {
		parameter := procedure.Parameters[i].Symbol
		delete(l.values, parameter)
		if value != nil && l.canStandFor(value, parameter) {
			l.values[parameter] = value
		} else if value != nil {
			l.storeArgument(value, parameter)
		}
	}
}

func (l *lowerer) storeArgument(value ast.Expr, parameter *ast.Symbol) {
	l.storeIn(l.cell(parameter, value.Where()))(value)
}

func (l *lowerer) anyRuns(expressions []ast.Expr, procedure *ast.Procedure) bool {
	for _, e := range expressions {
		if l.contents.calls[e] && l.effects.Runs(e, procedure) {
			return true
		}
	}
	return false
}

// canStandFor reports whether an inline procedure can read an argument wherever it
// names the parameter, which saves the tick of copying it.
func (l *lowerer) canStandFor(value ast.Expr, parameter *ast.Symbol) bool {
	procedure := parameter.Owner.Procedure
	if !procedure.Inline || parameter.Set || !ast.IsSimple(value) {
		return false
	}
	if len(parameter.Uses) == 0 || l.effects.Keeps(procedure, value) {
		return true
	}
	return !changesEachTick(value) && !isCellOf(value, parameter.Owner) && l.readOnlyAtOnce(parameter)
}

func changesEachTick(e ast.Expr) bool {
	register, ok := e.(*ast.Register)
	return ok && (register.Register == vm.R || register.Register == vm.T)
}

// readOnlyAtOnce reports whether a parameter's one use is in the first thing that
// its procedure works out.
func (l *lowerer) readOnlyAtOnce(parameter *ast.Symbol) bool {
	body := parameter.Owner.Procedure.Body
	if len(parameter.Uses) != 1 || len(body) == 0 {
		return false
	}
	if _, again := body[0].(*ast.Loop); again {
		return false
	}
	used, calls := false, false
	ast.InspectStatement(body[0], func(e ast.Expr) {
		l.count(1)
		name, ok := e.(*ast.Name)
		used = used || ok && name.Symbol == parameter
		calls = calls || l.contents.calls[e]
	})
	declaration, ok := body[0].(*ast.Declaration)
	return used && !calls && (!ok || !declaration.Constant)
}

// expand lays out a copy of an inline procedure whose arguments have been passed.
func (l *lowerer) expand(call *ast.Call, procedure *ast.Procedure, consume consumer) {
	outer := l.context
	l.context = context{at: outer.at, returnTo: l.newLabel(), origin: &ast.Expansion{Span: call.Span, Procedure: procedure, Parent: outer.origin}}
	l.onFault, l.decided = l.returnTo, true
	if procedure.HasResult {
		l.result = consume
	}
	if l.live && l.enterInline() {
		l.copyLabels(l.contents.ownLabels(procedure))
		l.statements(procedure.Body)
		l.endWithoutResult(procedure)
		l.leaveInline()
	}
	l.place(l.returnTo)
	l.context = outer
}
