package check

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// scopes binds the names that have a scope: constants, parameters, locals, and the
// labels of an inline procedure or a repeat. It leaves every other name unbound.
type scopes struct {
	*checker
	owner  *ast.Symbol
	data   scopedNames
	labels scopedNames // by lower-case name
}

// scopedNames is a stack of scopes in which a lookup takes constant time.
type scopedNames struct {
	visible  map[string][]scopedSymbol // the innermost is last
	declared []string
	depth    int
}

type scopedSymbol struct {
	*ast.Symbol
	depth int
}

func (n *scopedNames) lookup(key string) scopedSymbol {
	if stack := n.visible[key]; len(stack) > 0 {
		return stack[len(stack)-1]
	}
	return scopedSymbol{}
}

// declare adds a symbol to the innermost scope, unless that has one of the name,
// which it then returns.
func (n *scopedNames) declare(key string, symbol *ast.Symbol) (first *ast.Symbol) {
	if found := n.lookup(key); found.Symbol != nil && found.depth == n.depth {
		return found.Symbol
	}
	if n.visible == nil {
		n.visible = map[string][]scopedSymbol{}
	}
	n.visible[key] = append(n.visible[key], scopedSymbol{symbol, n.depth})
	n.declared = append(n.declared, key)
	return nil
}

func (n *scopedNames) within(resolve func()) {
	outer := len(n.declared)
	n.depth++
	resolve()
	n.depth--
	for _, key := range n.declared[outer:] {
		n.visible[key] = n.visible[key][:len(n.visible[key])-1]
	}
	n.declared = n.declared[:outer]
}

// bindScoped takes the constants at the top first, since all else can use them.
func (c *checker) bindScoped(body []ast.Stmt) {
	s := &scopes{checker: c}
	for _, stmt := range body {
		if d, ok := stmt.(*ast.Declaration); ok {
			s.statement(d)
		}
	}
	for _, stmt := range body {
		if _, done := stmt.(*ast.Declaration); !done {
			s.statement(stmt)
		}
	}
}

func (s *scopes) statements(body []ast.Stmt) {
	for _, stmt := range body {
		s.statement(stmt)
	}
}

func (s *scopes) block(body []ast.Stmt) { s.data.within(func() { s.statements(body) }) }

func (s *scopes) statement(stmt ast.Stmt) {
	if loop, ok := stmt.(*ast.Loop); ok {
		s.data.within(func() {
			s.statements(loop.Init)
			s.bindNames(loop)
			s.block(loop.Body)
			s.statements(loop.Post)
		})
		return
	}
	s.bindNames(stmt)
	switch stmt := stmt.(type) {
	case *ast.Procedure:
		s.procedure(stmt)
	case *ast.Repeat:
		s.withOwnLabels(stmt.Body, stmt.Scope, func() { s.block(stmt.Body) })
	case *ast.Declaration:
		s.declaration(stmt)
	default:
		for _, body := range ast.Bodies(stmt) {
			s.block(body)
		}
	}
}

func (s *scopes) procedure(procedure *ast.Procedure) {
	whole := procedure.To(procedure.Close)
	s.owner = procedure.Name.Symbol
	s.data.within(func() {
		for _, parameter := range procedure.Parameters {
			s.declareData(parameter, ast.ParameterSymbol, whole)
		}
		if procedure.Inline {
			s.withOwnLabels(procedure.Body, whole, func() { s.statements(procedure.Body) })
		} else {
			s.statements(procedure.Body)
		}
	})
	s.owner = nil
}

func (s *scopes) withOwnLabels(body []ast.Stmt, scope source.Span, resolve func()) {
	s.labels.within(func() {
		for _, label := range ast.OwnLabels(body) {
			label.Symbol = s.newLocal(label.Name, ast.LabelSymbol, scope)
			if first := s.labels.declare(strings.ToLower(label.Text), label.Symbol); first != nil {
				s.reportClash(label.Name, first)
			}
		}
		resolve()
	})
}

func (s *scopes) newLocal(name *ast.Name, kind ast.SymbolKind, scope source.Span) *ast.Symbol {
	symbol := &ast.Symbol{Kind: kind, Name: name.Text, Definition: name.Span, Inclusion: name.Inclusion, Owner: s.owner, Scope: scope}
	if s.owner == nil {
		s.Constants = append(s.Constants, symbol)
	} else {
		s.Locals = append(s.Locals, symbol)
	}
	return symbol
}

func (s *scopes) declareData(name *ast.Name, kind ast.SymbolKind, scope source.Span) {
	name.Symbol = s.newLocal(name, kind, scope)
	if first := s.data.declare(name.Text, name.Symbol); first != nil {
		s.reportClash(name, first)
	}
}

func (s *scopes) declaration(d *ast.Declaration) {
	if !d.Constant {
		s.declareData(d.Name, ast.LocalSymbol, d.Scope)
		return
	}
	s.declareData(d.Name, ast.ConstantSymbol, d.Scope)
	symbol := d.Name.Symbol
	symbol.Value, symbol.Known = ast.Constant(fold.Expr(d.Value, nil))
	if s.owner == nil && s.checker.data[symbol.Name] == nil {
		s.checker.data[symbol.Name] = symbol
	}
}

// bindNames binds the names in a statement itself.
func (s *scopes) bindNames(stmt ast.Stmt) {
	ast.InspectStatement(stmt, s.bindValue)
	switch stmt := stmt.(type) {
	case *ast.Def:
		for _, dimension := range stmt.Dimensions {
			if dimension != nil {
				ast.Inspect(dimension, s.bindValue)
			}
		}
	case *ast.Branch:
		s.bindLabel(stmt.Label)
	case *ast.Call:
		s.bindLabel(stmt.Name)
	case *ast.Command:
		s.bindCommand(stmt)
	}
	if name, ok := ast.Target(stmt).(*ast.Name); ok && name.Symbol != nil {
		name.Symbol.Set = true
	}
}

func (s *scopes) bindCommand(command *ast.Command) {
	if command.Op == vm.OpSay {
		for _, word := range phraseWords(command.Text) {
			s.phraseNames[phraseName{command, word}] = s.data.lookup(word).Symbol
		}
	}
	if command.Label == nil {
		return
	}
	if symbol := s.dataNamed(command.Label); symbol != nil && command.Op == vm.OpGoto {
		s.bind(command.Label, symbol)
		return
	}
	s.bindLabel(command.Label)
}

// dataNamed hides the robot's constants from a built-in include, which must work
// whatever names the robot has.
func (s *scopes) dataNamed(name *ast.Name) *ast.Symbol {
	symbol := s.data.lookup(name.Text).Symbol
	if symbol == nil || symbol.Owner == nil && name.File.BuiltIn {
		return nil
	}
	return symbol
}

func (s *scopes) bindValue(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Name:
		if symbol := s.dataNamed(e); symbol != nil {
			s.bind(e, symbol)
		} else {
			s.bindLabel(e)
		}
	case *ast.Element:
		if symbol := s.dataNamed(e.Array); symbol != nil {
			s.bind(e.Array, symbol)
			s.report.Errorf(e.Array.Span, "%s is not an array", source.Short(symbol.Name)).
				Hintf("it is declared on %s", symbol.Definition.SeenFrom(e.Span))
		}
	}
}

// bindLabel only notes the local label that a name may mean, since a variable that
// is not yet declared can still hide it.
func (s *scopes) bindLabel(name *ast.Name) {
	if len(s.labels.declared) == 0 {
		return
	}
	if symbol := s.labels.lookup(strings.ToLower(name.Text)).Symbol; symbol != nil {
		s.localLabels[name] = symbol
	}
}
