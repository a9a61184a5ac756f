package lang_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// drawnProgram is a whole robot, and what the manual says that it does.
type drawnProgram struct {
	source  string
	defines map[string]string
	main    *world // after one pass through main
	handler *world // after any one interrupt; nil if there is no handler
}

func (d drawnProgram) String() string { return fmt.Sprintf("defines: %v\n%s", d.defines, d.source) }

func (d drawnProgram) compile(t require.TestingT) *vm.Program {
	program, _, err := lang.Compile("robot.rw1", []byte(d.source), lang.Options{Defines: d.defines})
	require.NoError(t, err, d)
	return program
}

var registers = []string{"X", "Y", "D", "N", "K"}

func drawProgram(t *rapid.T, s style) drawnProgram {
	a := author{T: t, nextLabel: new(int), repeats: 1}
	a.draft = &draft{style: s, initialisers: map[string]stmt{}, pairs: map[[2]string]int{}}
	d := drawnProgram{defines: map[string]string{}, main: newWorld()}
	words := rapid.Permutation(extensionWords).Draw(t, "words")
	variableWord, procedureWord := words[0], words[1]
	// Inside a switch, these two could not be told from the start of a case.
	if words[2] != "case" && words[2] != "default" {
		a.labelWord = words[2]
	}

	var constants, parts []string
	if !a.plain {
		a, constants = a.globalConstants(d.main.cells, d.defines)
	}
	// Few variables are in use, so that a procedure often changes one that its caller reads.
	a.names = append(a.names,
		binding{place: variable(oneOf(a, registers...))}, binding{place: variable("a")}, binding{place: variable("b")},
		binding{place: variable(variableWord), forms: []string{"variable named " + variableWord}})
	var variables []place
	for _, name := range slices.Concat(registers, []string{"a", "b", variableWord}) {
		variables = append(variables, variable(name))
	}
	// Code that needs a simple array counts on the four cells of the first.
	a.arrays = []array{
		{oneOf(a, "row", words[3]), []int16{4}},
		{oneOf(a, "grid", words[4]), oneOf(a, []int16{3}, []int16{4, 2}, []int16{2, 3}, []int16{2, 2, 3})},
	}
	state := slices.Clone(variables)
	for _, r := range a.arrays {
		parts = append(parts, a.definition(r, d.main))
		state = append(state, r.elements()...)
	}
	for _, name := range []string{"p0", oneOf(a, "p1", "p1", procedureWord), "p2", "p3"}[:2+a.pick(3)] {
		parts = append(parts, a.define(name))
	}
	main := a.entry(variables, state, 4+a.pick(5))
	parts = append(parts, "main() "+main.text)
	header := "robot \"a\"\n+rw1_std.rwi\n"
	if a.handler || a.oneIn(2) {
		handler := a.entry(state, state, 0)
		d.handler = newWorld()
		maps.Copy(d.handler.cells, d.main.cells)
		handler.run(d.handler)
		header += "on hit ouch\n"
		parts = append(parts, handlerText(handler, slices.Concat(state[len(registers):], a.counters)))
	}
	main.run(d.main)

	// Only the constants must keep their order.
	parts = rapid.Permutation(parts).Draw(t, "order")
	parts = slices.Insert(parts, a.pick(len(parts)+1), constants...)
	d.source = header + strings.Join(parts, "\n") + "\n"
	return d
}

// entry draws the body of main or of the handler. It sets some places, does
// its work, calls most of the procedures, and prints other places.
func (a author) entry(set, shown []place, statements int) stmt {
	a.procedure = newProcedure("", 600)
	var first, last []stmt
	for _, p := range set {
		first = append(first, assignment(p, constant(a.number())))
	}
	a, work := a.statements(statements, 3)
	for _, p := range a.procedures {
		use := func(a author) stmt {
			if p.hasResult {
				return printing(a.result(p, 1))
			}
			return a.callStmt(p)
		}
		switch {
		case a.oneIn(5):
		case p.takesLabel():
			work = append(work, a.labelled(func(a author) stmt { return lines(use(a), a.simple()) }))
		default:
			work = append(work, use(a))
		}
	}
	for _, p := range shown {
		last = append(last, printing(p.read()))
	}
	return sequence(lines(first...), sequence(work...), lines(last...))
}

// handlerText lets the handler run procedures that change global state, by
// putting that state back. Registers and locals are left to the interrupt.
func handlerText(work stmt, globals []place) string {
	var save, restore strings.Builder
	for i, p := range globals {
		fmt.Fprintf(&save, "saved[%d] = %s; ", i, p.text)
		fmt.Fprintf(&restore, "%s = saved[%d]; ", p.text, i)
	}
	return fmt.Sprintf("def saved[%d]\nouch() {\n%s\n%s\n%s\nhits++\n}", len(globals), &save, work.text, &restore)
}
