package lang_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// The fingerprint is that which release 9b8b232 gives the same source.
func TestTheNewWordsLeaveAnOlderRobotAsItWas(t *testing.T) {
	source, err := os.ReadFile("testdata/new-words-as-names.rw1")
	require.NoError(t, err)
	assert.Equal(t, "baab2bb7ca043c96", fmt.Sprintf("%.8x", compile(t, string(source)).Fingerprint()))
}

func TestOnlyARobotThatSwitchesNeedsVersion2(t *testing.T) {
	for body, version := range map[string]byte{
		"const c = 1; var v = twice(D); repeat (3) print v + c": 1,
		"switch (2) { case 2: step }; repeat (2, 3) step":       1,
		"switch (D) { case 2: step }":                           2,
		"repeat (D, 3) step":                                    2,
	} {
		program := compile(t, "robot \"a\"\ntwice(a) { return a * 2 }\nmain() { "+body+" }")
		assert.Equal(t, version, program.Encode()[len("\x89RW0")], body)
	}
}

func TestWhatAConstantRulesOutMakesNoCode(t *testing.T) {
	for _, body := range []string{
		"if (off) print 1 / off; step",
		"if (!off) step; else { left; right }",
		"while (off) left; step",
		"for (; off && f(D); ) left; step",
		"switch (off) { case 0: step; case 1: left; default: right }",
		"repeat (off) left; repeat (off + 1, 5) step",
		"early(off)",
	} {
		program := compile(t, "robot \"a\"\nconst off = 0\ninline f(a) { spy; return a }\ninline early(n) { step; if (!n) return; left }\nmain() { "+body+" }")
		assert.Equal(t, []string{"step", "end"}, disassembly(program), body)
		assert.Empty(t, program.Bytecode().Variables, body)
	}
}

func TestAConstantArgumentDoesNotMakeAnIndexCostTwice(t *testing.T) {
	for change, ticks := range map[string]int{"p": 3, "(a + p + 1)": 4} {
		program := compile(t, "robot \"a\"\ndef row[4]\ninline f(p) { row[a * b + a] = row[a * b + a] + "+change+" }\nmain() { f(0) }")
		assert.Equal(t, ticks, run(t, program, nil).ticks, change)
	}
}

func TestADefineOverridesAConstantAtTheTop(t *testing.T) {
	const source = "robot \"a\"\n+rw1_std.rwi\nconst a = 1, b = a * 2\ndef row[b]\nmain() { const c = 3; print b + c; print row[b - 1] }"
	for text, want := range map[string]int16{"5": 13, "2 + 3": 13, "@t_robot": 15, "0x10 // why": 35} {
		assert.Equal(t, []int16{want, 0}, printedWith(t, source, lang.Options{Defines: map[string]string{"a": text, "c": "9"}}), text)
	}
	for _, text := range []string{"", "1 2", "1; step", "(1", "1 +"} {
		errors := failure(t, source, lang.Options{Defines: map[string]string{"a": text}})
		assert.Contains(t, errors.Error(), "the value that --define gives a is not an expression", text)
		assert.Equal(t, 3, errors[0].Line)
	}
}

func TestCopiesKeepTheAuthorsLinesAndNames(t *testing.T) {
	program := compile(t, `robot "a"
inline pace(n) {
  var half = n / 2
  repeat (2)
    print half
}
main() {
  pace(D + 1)
  step
}`)
	var got []string
	for address := range program.Bytecode().Code {
		got = append(got, fmt.Sprint(program.SourceLine(address).Line, " ", program.Disassemble(address)))
	}
	assert.Equal(t, []string{"8 add pace.n, D, 1", "3 div pace.half, pace.n, 2", "5 print pace.half", "5 print pace.half", "9 step", "10 end"}, got)
}

func TestTheBuiltInMovesStayOnTheLineThatUsesThem(t *testing.T) {
	program := compile(t, "robot \"a\"\n+rw1_moves.rwi\nmain() {\nif (look_round(9, 9))\nattack()\n}")
	lines := map[string]bool{}
	for address := range program.Bytecode().Code {
		lines[program.SourceLine(address).Text] = true
	}
	assert.Equal(t, map[string]bool{"if (look_round(9, 9))": true, "attack()": true, "}": true}, lines)
}

func TestInlineProceduresNestToTheirLimit(t *testing.T) {
	nested := func(depth int) string {
		var source strings.Builder
		source.WriteString("robot \"a\"\ninline p1() { step }\n")
		for i := 2; i <= depth; i++ {
			fmt.Fprintf(&source, "inline p%d() { p%d() }\n", i, i-1)
		}
		return source.String() + fmt.Sprintf("main() { p%d() }", depth)
	}
	assert.Equal(t, vm.OpStep, compile(t, nested(64)).Bytecode().Code[0].Op)
	assert.Contains(t, failure(t, nested(65), lang.Options{}).Error(), "with the inline procedure p65 laid out, the program is over the limit of 64 inline")
}

func TestCopiesCountAgainstTheAllowance(t *testing.T) {
	errors := failure(t, "robot \"a\"\nmain() { repeat (9000) step }", lang.Options{Allowance: new(10000)})
	assert.Contains(t, errors.Error(), "with this repeat laid out, the robot is over the size that is allowed here")
}

// Like the code of plain 2.0, that of the extensions decides battles.
func TestTheCodeOfTheExtensionsNeverChanges(t *testing.T) {
	source, err := os.ReadFile("testdata/frozen-extensions.rw1")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/frozen-extensions.txt")
	require.NoError(t, err)
	program := compile(t, string(source))
	assert.Equal(t, string(want), strings.Join(disassembly(program), "\n")+"\n"+fmt.Sprintln(program.Bytecode().Switches))
}
