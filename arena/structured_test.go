package arena_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// structuredWriter writes a random robot in 2.0. Every expression reads a variable
// or a register, so that a bad index or divisor is a fault and no compile error.
type structuredWriter struct{ writer }

func (w structuredWriter) choose(choices int) int {
	return rapid.IntRange(0, choices-1).Draw(w.t, "kind")
}

func (w structuredWriter) variable() string { return w.pick("a", "b", "c", "far", "X", "D", "N", "K") }
func (w structuredWriter) constant() string { return w.pick("1", "2", "3", "-1", "7", "32767") }

func (w structuredWriter) procedure() string { return w.pick("p0", "p1", "p2") }
func (w structuredWriter) label() string     { return w.pick("l0", "l1", "l2", "top", "p0", "main") }

// index is in range, just outside it on either side, or anything at all.
func (w structuredWriter) index(depth int) string {
	switch w.choose(5) {
	case 0:
		return w.pick("T % 5 - 1", "R % 4", "(T & 1)")
	case 1:
		return w.pick("0", "1")
	case 2:
		return w.expression(depth)
	}
	return w.pick(w.variable(), "T", w.variable(), "S", "I")
}

func (w structuredWriter) element(depth int) string {
	array := w.choose(3)
	indexes := make([]string, array+1)
	for i := range indexes {
		indexes[i] = w.index(depth)
	}
	return [...]string{"row", "grid", "cube"}[array] + "[" + strings.Join(indexes, "][") + "]"
}

func (w structuredWriter) expression(depth int) string {
	if depth == 0 {
		return w.pick(w.variable(), w.variable(), w.pick("R", "T", "E", "S"))
	}
	depth--
	operator := w.pick("+", "-", "*", "/", "%", "&", "^", ">>", "<", "==", ">=", "&&", "||")
	switch w.choose(6) {
	case 0:
		return w.element(depth)
	case 1:
		return fmt.Sprintf("(%s %s %s)", w.expression(depth), operator, w.constant())
	case 2:
		return fmt.Sprintf("(%s ? %s : %s)", w.expression(depth), w.expression(depth), w.constant())
	case 3:
		return fmt.Sprintf("%s(%s)", w.pick("-", "!", "@abs", "@sqr"), w.expression(depth))
	}
	return fmt.Sprintf("(%s %s %s)", w.expression(depth), operator, w.expression(depth))
}

// jump goes to a value that is a label, lies next to one, or is none.
func (w structuredWriter) jump() string {
	switch w.choose(4) {
	case 0:
		return "goto ways[" + w.index(1) + "]"
	case 1:
		return fmt.Sprintf("{ way = %s; goto way }", w.label())
	case 2:
		return fmt.Sprintf("goto (%s + %s)", w.label(), w.index(0))
	}
	return "goto " + w.pick("way", "a", "R")
}

func (w structuredWriter) simpleStatement() string {
	switch w.choose(10) {
	case 0:
		return fmt.Sprintf("%s %s %s", w.element(1), w.pick("=", "+="), w.expression(1))
	case 1:
		return w.variable() + " = " + w.expression(3)
	case 2:
		return w.pick("act front", "act right", "act back", "act left", "act (T & 3)")
	case 3:
		return w.jump()
	case 4:
		return "call " + w.procedure()
	case 5:
		return fmt.Sprintf(`{ say "&%s and &%s"; test "*%s*" : %s }`, w.pick(w.variable(), "R"), w.pick(w.variable(), "T"), w.pick("1", "2", "-"), w.label())
	case 6:
		return w.variable() + " = " + w.pick("0", "1", "2", "3", "-1", w.element(0))
	case 7:
		return "print " + w.expression(2)
	case 8:
		// So many free commands come near the limit of a turn, or pass it.
		return fmt.Sprintf("{ %sa = %s }", strings.Repeat("call idle; ", 3+w.choose(3)), w.element(0))
	}
	return w.pick("step", "left", "right", "spy", "radar 6", "ret", "pop", `say "&R"`)
}

func (w structuredWriter) statements(depth int) string {
	var text strings.Builder
	for range w.choose(4) + depth {
		switch kind := w.choose(8); {
		case depth == 0 || kind < 5:
			fmt.Fprintln(&text, w.simpleStatement())
		case kind == 5:
			// The values lie on both sides of those that are chosen free.
			fmt.Fprintf(&text, "switch (%s) {\ncase -1, 2..500:\n%sbreak\ncase 0, 1020..1030:\n%sbreak\ndefault: repeat (%s, 3) call idle\n}\n",
				w.pick(w.expression(1), "R + 400", "R", w.element(0)), w.statements(depth-1), w.statements(depth-1), w.variable())
		case kind < 7:
			fmt.Fprintf(&text, "if (%s) {\n%s} else {\n%s}\n", w.expression(2), w.statements(depth-1), w.statements(depth-1))
		default:
			fmt.Fprintf(&text, "for (%[1]s = -1; %[1]s < 4; %[1]s++) {\n%s}\n", w.variable(), w.statements(depth-1))
		}
	}
	return text.String()
}

func (w structuredWriter) source() string {
	var text strings.Builder
	fmt.Fprintf(&text, "robot \"Random\"\n+rw1_std.rwi\n%s\n", w.pick("on hit p2", "on hit p2", "on hit l0", ""))
	fmt.Fprintf(&text, "front gun\nback gun\nright %s\nleft eye\n", w.pick("gun", "eye"))
	text.WriteString("def row[3]\ndef grid[3][2]\ndef cube[2][3][2]\n")
	fmt.Fprintf(&text, "def ways[4] = {%s, %s, %s}\n", w.label(), w.label(), w.label())

	// Padding puts "far" and the temporaries beyond the machine's first page.
	text.WriteString("variables() {\na = 0; b = 0; c = 0; way = 0\n")
	for i := range 256 * w.choose(2) {
		fmt.Fprintf(&text, "v%d = 0\n", i)
	}
	text.WriteString("far = 0\n}\nidle() {}\n")

	fmt.Fprintf(&text, "main() {\nact front\ntop:\n%scall p0\n}\n", w.statements(2))
	for i := range 3 {
		fmt.Fprintf(&text, "p%[1]d() {\n%sl%[1]d:\n%[3]s}\n", i, w.statements(0), w.statements(1))
	}
	return text.String()
}

// coverage counts what the robots of the plain battles have done, so that a change
// to the writer or the compiler cannot leave the comparison with nothing to find.
type coverage struct {
	ran, faulted           map[vm.Op]int
	interruptedExpressions int
}

func (c *coverage) watch(battle *arena.Battle) {
	midExpression := make([]bool, battle.Robots()+1)
	battle.Listen(func(event arena.Event) {
		switch event.Kind {
		case arena.EventCommand:
			code := battle.Machine(event.Robot).Program().Bytecode()
			in := code.Code[event.Address]
			c.ran[in.Op]++
			midExpression[event.Robot] = in.Dst.Kind == vm.KindVariable && !in.Dst.Indexed && code.Variables[in.Dst.Value] == ""
		case arena.EventFault:
			c.faulted[battle.Machine(event.Robot).Program().Bytecode().Code[event.Address].Op]++
		case arena.EventInterrupt:
			if midExpression[event.Robot] {
				c.interruptedExpressions++
			}
		}
	})
}

func TestRunEqualsStepForStructuredPrograms(t *testing.T) {
	seen := coverage{ran: map[vm.Op]int{}, faulted: map[vm.Op]int{}}
	rapid.Check(t, func(t *rapid.T) {
		for range 2 {
			setup := crowdedSetup(t, structuredWriter{writer{t}}.source)
			plain, fast := start(t, setup), start(t, setup)
			seen.watch(plain)
			stepToEnd(plain)
			for range rapid.IntRange(0, 20).Draw(t, "ticks before Run") {
				fast.Step()
			}
			fast.Run()
			requireSame(t, plain, fast)
		}
	})
	for _, op := range []vm.Op{vm.OpCheckIndex, vm.OpGotoValue, vm.OpCall, vm.OpReturn} {
		assert.Positive(t, seen.faulted[op], "%v never faulted", op)
		assert.Greater(t, seen.ran[op], seen.faulted[op], "%v never worked", op)
	}
	assert.Positive(t, seen.ran[vm.OpSayValues])
	assert.Positive(t, seen.ran[vm.OpSwitch])
	assert.Positive(t, seen.interruptedExpressions)
}
