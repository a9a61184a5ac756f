package lang_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// requireTimes checks the ticks between each event and the next, so that two
// errors cannot cancel out and a bound in one place excuses no other.
func (d drawnProgram) requireTimes(t *rapid.T, got outcome) {
	var before clock
	start := 0
	for i, now := range d.main.clocks {
		if now.waitingArguments > 0 {
			continue
		}
		took, least := got.times[i]-start, now.ticks-before.ticks
		most := least + now.optionalTicks - before.optionalTicks
		if took < least || took > most {
			t.Fatalf("event %d took %d ticks, want %d to %d, in %v\n%v", i, took, least, most, got.mainLine[:i+1], d)
		}
		before, start = now, got.times[i]
	}
	require.Equal(t, start, got.pricedTicks(), "the program ends with an event\n%v", d)
}

var pricedForms = []string{
	"switch", "repeat (n)", "repeat (e, most)", "free choice", "choice that takes a tick", "var", "var without a value", "var in for",
	"call with arguments", "call as an expression", "call in an argument", "call in if", "call in a selector",
	"return with a value", "result from the closing brace", "result from a bare return or ret", "copy of a waiting value",
}

func TestRandomProgramsTakeTheTicksThatTheManualStates(t *testing.T) {
	seed(t)
	var exact census
	programs, ticks, idleTicks := 0, 0, 0
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{exactCosts: true, noInline: true, plain: rapid.IntRange(0, 9).Draw(t, "plain") == 5})
		got := d.play(t, d.compile(t), nil)
		d.requireTimes(t, got)
		if d.main.optionalTicks == 0 {
			exact.add(d.main)
		}
		programs++
		ticks += got.ticks
		idleTicks += got.idleTicks
	})
	exact.requireCommon(t, pricedForms)
	t.Logf("the manual decides %d of %d programs exactly; %d of %d ticks were idle", exact.programs, programs, idleTicks, ticks)
	assert.Greater(t, exact.programs, programs/2)
	assert.Less(t, idleTicks, ticks/100, "what the manual calls free should seldom fill a turn")
}

// The model prices an inline as an ordinary procedure whose constant arguments are free.
func TestInlineTakesAtMostTheTicksThatTheManualStates(t *testing.T) {
	seedChecks(t, 300)
	var seen census
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{exactCosts: true})
		got := d.play(t, d.compile(t), nil)
		require.LessOrEqual(t, got.pricedTicks(), d.main.ticks+d.main.optionalTicks, d)
		seen.add(d.main)
	})
	seen.requireCommon(t, pricedForms, []string{"constant argument", "inline: call of an inline", "inline: assignment to a parameter"})
}

func TestRemovingInlineKeepsTheValuesAndSavesNoTick(t *testing.T) {
	seedChecks(t, 300)
	inlineWord := regexp.MustCompile(`(?im)^inline (\w+\()`)
	programs, faster := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{removable: true})
		ordinary := d
		ordinary.source = inlineWord.ReplaceAllString(d.source, "$1")
		with, without := d.play(t, d.compile(t), nil), ordinary.play(t, ordinary.compile(t), nil)
		// With constant indexes, a statement may get further before it faults.
		if len(with.faults) > 0 {
			return
		}
		require.LessOrEqual(t, with.pricedTicks(), without.pricedTicks(), d)
		require.LessOrEqual(t, with.ticks, without.ticks, d)
		programs++
		faster += int(bit(with.ticks < without.ticks))
	})
	t.Logf("inline was faster in %d of the %d programs without a fault", faster, programs)
	assert.Greater(t, faster, programs/4)
}
