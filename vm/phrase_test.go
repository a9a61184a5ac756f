package vm_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/vm"
)

func TestSayValuesIsCut(t *testing.T) {
	b := with(vm.Instruction{Op: vm.OpSayValues})
	long := strings.Repeat("я", 250)
	b.Templates = []vm.Template{{Texts: []string{"", long, "!"}, Values: []vm.Operand{register(vm.T), number(-32768)}}}
	assert.Equal(t, "1"+long+"-327", newWorld(load(t, b)).turns(1).phrase.String())
}

func TestSayValuesDoesNotAllocate(t *testing.T) {
	w := newWorld(load(t, with(vm.Instruction{Op: vm.OpSayValues}, vm.Instruction{Op: vm.OpTest, Data: 1})))
	assert.Zero(t, testing.AllocsPerRun(10, func() { w.turns(2) }))
}

func TestSayValuesSpellsLikeStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := strings.Repeat("я", rapid.SampledFrom([]int{0, 200, 249, 252, 254}).Draw(t, "prefix"))
		template := vm.Template{Texts: []string{want}}
		edges := rapid.SampledFrom([]int16{0, 9, 10, 99, 100, 999, 1000, 9999, 10000, 32767, -1, -32768})
		for _, value := range rapid.SliceOfN(rapid.OneOf(rapid.Int16(), edges), 1, vm.MaxString).Draw(t, "values") {
			template.Texts, template.Values = append(template.Texts, ""), append(template.Values, number(value))
			want += strconv.Itoa(int(value))
		}
		want = string([]rune(want)[:min(len([]rune(want)), vm.MaxString)])

		b := with(vm.Instruction{Op: vm.OpSayValues}, vm.Instruction{Op: vm.OpTest, Target: 0})
		b.Templates, b.Texts = []vm.Template{template}, []string{want}
		w := newWorld(load(t, b))
		require.Equal(t, want, w.turns(1).phrase.String())
		require.Zero(t, w.turns(1).machine.Address())
		require.Equal(t, want, w.phrase.String())
	})
}

func TestAPhraseKeepsTheValuesThatItWasSaidWith(t *testing.T) {
	b := with(vm.Instruction{Op: vm.OpSayValues}, vm.Instruction{Op: vm.OpLeft})
	b.Templates = []vm.Template{{Texts: []string{"at ", ""}, Values: []vm.Operand{register(vm.T)}}}
	w := newWorld(load(t, b)).turns(2)
	copied := w.phrase
	assert.Equal(t, "at 3", w.turns(1).phrase.String())
	assert.Equal(t, "at 1", copied.String())
}

func matches(t require.TestingT, pattern, phrase string) bool {
	b := with(vm.Instruction{Op: vm.OpSay}, vm.Instruction{Op: vm.OpTest, Data: 1, Target: 0})
	b.Texts = []string{phrase, pattern}
	return newWorld(load(t, b)).turns(2).machine.Address() == 0
}

func matchesByRegexp(pattern, phrase string) bool {
	return regexp.MustCompile("^" + strings.NewReplacer("*", ".*", "?", ".").Replace(pattern) + "$").MatchString(phrase)
}

func TestPatternsAgreeWithRegularExpressions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		prefix := strings.Repeat("a", rapid.SampledFrom([]int{0, 60, 125, 245}).Draw(t, "prefix"))
		for range 20 {
			pattern := prefix + rapid.StringOfN(rapid.RuneFrom([]rune("aя*?*")), 0, 8, -1).Draw(t, "pattern")
			phrase := prefix + rapid.StringOfN(rapid.RuneFrom([]rune("aяA*")), 0, 10, -1).Draw(t, "phrase")
			require.Equal(t, matchesByRegexp(pattern, phrase), matches(t, pattern, phrase))
		}
	})
	assert.False(t, matches(t, "ab*ba", "aba"))
	assert.True(t, matches(t, strings.Repeat("?", 255), strings.Repeat("a", 255)))
	assert.False(t, matches(t, strings.Repeat("*a", 127)+"b", strings.Repeat("a", 255)))
}

// Text that nearly repeats itself makes the search use its index.
func TestRepetitivePatternsAgreeWithRegularExpressions(t *testing.T) {
	random, matched := rand.New(rand.NewPCG(1999, 0)), 0
	// Each of these differs from the first in only one third of its bits.
	rare := []rune{'a' + 1, 'a' + 1<<7, 'a' + 1<<14, 'a' + 67<<14}
	const trials = 1000
	for range trials {
		phrase := []rune(strings.Repeat("a", vm.MaxString-random.IntN(2)*random.IntN(100)))
		for range 1 + random.IntN(6) {
			phrase[random.IntN(len(phrase))] = rare[random.IntN(len(rare))]
		}
		// The pattern is made of parts of the phrase, which may overlap or be spoiled.
		var pattern []rune
		for from := random.IntN(100); from < len(phrase); from += random.IntN(60) - 3 {
			to := min(from+4+random.IntN(90), len(phrase))
			pattern = append(append(pattern, '*'), phrase[from:to]...)
			from = to
		}
		pattern = append(pattern[:min(len(pattern), vm.MaxString-1)], []rune("*")[:random.IntN(2)]...)
		for range min(random.IntN(3), len(pattern)) {
			pattern[random.IntN(len(pattern))] = []rune{'?', '?', 'a', rare[random.IntN(len(rare))]}[random.IntN(4)]
		}
		want := matchesByRegexp(string(pattern), string(phrase))
		require.Equal(t, want, matches(t, string(pattern), string(phrase)), "%s in %s", string(pattern), string(phrase))
		if want {
			matched++
		}
	}
	assert.InDelta(t, trials/2, matched, trials/3)
}

func TestEachSayGetsItsOwnIndex(t *testing.T) {
	run := strings.Repeat("a", 100)
	b := with(
		vm.Instruction{Op: vm.OpSay}, vm.Instruction{Op: vm.OpTest, Data: 2, Target: 3}, vm.Instruction{Op: vm.OpEnd},
		vm.Instruction{Op: vm.OpSay, Data: 1}, vm.Instruction{Op: vm.OpTest, Data: 2, Target: 0})
	b.Texts = []string{run + run + "b", run + run + "c", "*" + run + "b*"}
	assert.Equal(t, 5, newWorld(load(t, b)).turns(4).machine.Address())
}

func TestAResultHoldsOnlyForItsPhraseAndPattern(t *testing.T) {
	say := func(text uint16) vm.Instruction { return vm.Instruction{Op: vm.OpSay, Data: text} }
	var code []vm.Instruction
	for _, in := range []vm.Instruction{
		say(0), {Op: vm.OpTest}, {Op: vm.OpTest, Data: 1}, {Op: vm.OpTest}, say(0), {Op: vm.OpTest},
		say(1), {Op: vm.OpTest}, {Op: vm.OpSayValues}, {Op: vm.OpTest}, say(1), {Op: vm.OpTest},
	} {
		// A TEST that matches jumps over one command.
		if in.Op == vm.OpTest {
			in.Target = uint16(len(code) + 2)
			code = append(code, in, vm.Instruction{Op: vm.OpGoto, Target: in.Target})
		} else {
			code = append(code, in)
		}
	}
	b := with(code...)
	b.Texts, b.Templates = []string{"1", "2"}, []vm.Template{{Texts: []string{"", ""}, Values: []vm.Operand{number(1)}}}
	w := newWorld(load(t, b))
	var matched []bool
	for w.machine.Address() < len(code)-1 {
		if at := w.turns(1).machine.Address(); code[at-1].Op != vm.OpSay && code[at-1].Op != vm.OpSayValues {
			matched = append(matched, code[at-1].Op == vm.OpGoto)
		}
	}
	assert.Equal(t, []bool{true, false, true, true, false, true, false}, matched)
}
