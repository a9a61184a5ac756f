package lang_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/vm"
)

// seed fixes rapid's draws, unless the command line has chosen.
func seed(t *testing.T) { seedChecks(t, 500) }

func seedChecks(t *testing.T, checks int) {
	values := map[string]string{"rapid.seed": "1999", "rapid.checks": fmt.Sprint(checks), "rapid.nofailfile": "true"}
	// Comparing with the default would overrule -rapid.seed=0, which asks for a random seed.
	flag.Visit(func(f *flag.Flag) { delete(values, f.Name) })
	for name, value := range values {
		require.NoError(t, flag.Lookup(name).Value.Set(value))
	}
}

// play runs a drawn program, and requires that the main line and each interrupt
// do what the model does.
func (d drawnProgram) play(t *rapid.T, program *vm.Program, hit func(tick int) bool) outcome {
	got := run(t, program, hit)
	// Most of a test's time would go to require.Equal.
	if !slices.Equal(d.main.events, got.mainLine) {
		require.Equal(t, d.main.events, got.mainLine, "the main line, with %d interrupts\n%v", len(got.interrupts), d)
	}
	for _, events := range got.interrupts {
		if !slices.Equal(d.handler.events, events) {
			require.Equal(t, d.handler.events, events, "the handler\n%v", d)
		}
	}
	return got
}

func randomHits(t *rapid.T) func(tick int) bool {
	chance := rapid.Uint64().Draw(t, "hits")
	return func(tick int) bool { return vm.Mix(chance+uint64(tick))%3 == 0 }
}

func TestRandomProgramsDoWhatDirectEvaluationDoes(t *testing.T) {
	seed(t)
	var seen census
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{plain: true})
		program := d.compile(t)
		d.play(t, program, nil)
		d.play(t, program, randomHits(t))
		seen.add(d.main)
	})
	seen.requireCommon(t, plainForms)
	for _, form := range extendedForms {
		assert.Zero(t, seen.counts[form], form)
	}
}

func TestRandomExtendedProgramsDoWhatDirectEvaluationDoes(t *testing.T) {
	seedChecks(t, 700)
	var seen census
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{})
		d.play(t, d.compile(t), nil)
		seen.add(d.main)
	})
	seen.requireCommon(t, plainForms, extendedForms, inlineForms)
}

func TestAnInterruptAtAnyPointChangesNoValue(t *testing.T) {
	seedChecks(t, 300)
	var seen census
	runs, inCalls := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{handler: true})
		program := d.compile(t)
		ticks := d.play(t, program, nil).ticks
		for moment := range ticks + 1 {
			got := d.play(t, program, func(tick int) bool { return tick == moment })
			require.Len(t, got.interrupts, 1)
			runs++
			inCalls += got.inCalls
		}
		d.play(t, program, func(int) bool { return true })
		d.play(t, program, randomHits(t))
		seen.add(d.main)
	})
	seen.requireCommon(t, plainForms, extendedForms, inlineForms)
	t.Logf("%d runs with one interrupt, which struck inside a call in %d", runs, inCalls)
	assert.Greater(t, inCalls, runs/10)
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
