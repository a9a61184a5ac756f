package lang_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/vm"
)

// seed fixes rapid's draws, unless the command line has chosen.
func seed(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1999", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			require.NoError(t, flag.Set(name, value))
		}
	}
}

// sharedProcedure is called by both the main line and the handler. It changes
// nothing unless an interrupt has disturbed it, and then it prints.
func sharedProcedure(t *rapid.T, w *world) string {
	var values []string
	for i := range 16 {
		w.cells[fmt.Sprintf("fixed[%d][%d]", i/4, i%4)] = int16(i * i)
		values = append(values, fmt.Sprint(i*i))
	}
	w.cells["k"] = 7
	a := author{t, []string{"k"}, []string{"fixed"}}
	e := xor.of(a.expr(4), xor.of(a.expr(2), a.place(2).read()))
	return fmt.Sprintf("def fixed[4][4] = {%s}\nshared() { if (%s != %d) print 12345 }\n", strings.Join(values, ","), e.within(7), e.value(w))
}

func TestRandomProgramsDoWhatDirectEvaluationDoes(t *testing.T) {
	seed(t)
	rapid.Check(t, func(t *rapid.T) {
		w := &world{cells: map[string]int16{}}
		shared := sharedProcedure(t, w)
		a := author{t, []string{"a", "b", "c", "X", "N"}, []string{"row", "short", "grid", "cube"}}
		var start, finish []stmt
		for _, name := range a.variables {
			value := constant(a.number())
			start = append(start, assignment(variable(name), name+" = "+value.text, value))
			finish = append(finish, printing(variable(name).read()))
		}
		first, work, last := sequence(start...), sequence(a.block(3, false), a.block(2, false)), sequence(finish...)
		program := compile(t, "robot \"a\"\n+rw1_std.rwi\non hit ouch\ndef row[4]; def short[3]; def grid[4][3]; def cube[2][4][4]\n"+shared+
			"ouch() { X = 99; k = 7; call shared }\nwork() "+work.text+"\nmain() { k = 7\n"+first.text+"\ncall work\n"+last.text+"}")
		first.run(w)
		work.run(w)
		last.run(w)

		chance := rapid.Uint64().Draw(t, "hits")
		for _, hit := range []func(int) bool{nil, func(tick int) bool { return vm.Mix(chance+uint64(tick))%3 == 0 }} {
			got := run(t, program, hit)
			require.Equal(t, w.printed, got.printed, program.Bytecode().Files[0].Text)
			require.Len(t, got.faults, w.faults, program.Bytecode().Files[0].Text)
		}
	})
}

// The optimiser rewrites the jumps of 2.0 and leaves those of 1.99 alone, so a
// tangle that both can read shows whether it kept their meaning.
func TestTangledJumpsMeanTheSameInBothDialects(t *testing.T) {
	seed(t)
	commands := []string{"GOTO l#", "GOTO l#", "IF a < 2 : l#", "IF a : l#", "IF 1 : l#", "IF 0 : l#", "CALL l#", "RET", "POP", "a = a + 1", "a = 0", "PRINT #"}
	printed := func(program *vm.Program) (values string) {
		var m vm.Machine
		m.Reset(program, 1, 0)
		for range 300 {
			if action := m.Next(); action.Op == vm.OpPrint {
				values += fmt.Sprintln(action.A)
			}
		}
		return values
	}
	rapid.Check(t, func(t *rapid.T) {
		const lines = 12
		var body strings.Builder
		for line := range lines {
			number := fmt.Sprint(rapid.IntRange(0, lines-1).Draw(t, "number"))
			fmt.Fprintf(&body, "l%d: %s\n", line, strings.ReplaceAll(rapid.SampledFrom(commands).Draw(t, "command"), "#", number))
		}
		classic := printed(compile(t, "ROBOT \"a\"\nSTART: CALL work\nPRINT a\nGOTO START\nwork:\n"+body.String()+"RET\nEND"))
		structured := printed(compile(t, "robot \"a\"\nmain() { call work; print a }\nwork() {\n"+body.String()+"}"))
		// With fewer jumps, 2.0 may get further in as many commands.
		require.Equal(t, classic, structured[:min(len(classic), len(structured))], body.String())
	})
}
