package lang_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func disassembly(program *vm.Program) (lines []string) {
	for address := range program.Bytecode().Code {
		lines = append(lines, program.Disassemble(address))
	}
	return lines
}

func TestEachClassicCommandIsOneInstruction(t *testing.T) {
	commands := [][2]string{
		{"a = 1", "move a, 1"}, {"X = -a", "neg X, a"}, {"a = 1 + 2", "add a, 1, 2"}, {"a = a - 0", "sub a, a, 0"},
		{"v[a] = v[K] * R", "mul v[a], v[K], R"}, {"a = a / 1", "div a, a, 1"}, {"a = a Mod 2", "mod a, a, 2"},
		{"a = a & 1", "and a, a, 1"}, {"a = a | 1", "or a, a, 1"}, {"a = a ^ 1", "xor a, a, 1"},
		{"a = a << 1", "shl a, a, 1"}, {"a = a >> 1", "shr a, a, 1"},
		{"IF a : START", "if.ne a, 0 -> 0"}, {"IF 1 = 2 : START", "if.eq 1, 2 -> 0"}, {"IF a<>-1 : START", "if.ne a, -1 -> 0"},
		{"IF v[a] < 1 : START", "if.lt v[a], 1 -> 0"}, {"IF a <= 1 : START", "if.le a, 1 -> 0"},
		{"IF a > 1 : START", "if.gt a, 1 -> 0"}, {"IF a >= LEFT : START", "if.ge a, 3 -> 0"},
		{"GOTO START", "goto -> 0"}, {"CALL START", "call -> 0"}, {"RET", "ret"}, {"POP", "pop"},
		{"DEF v[16]", "def v"}, {"DEF v[16] = {1,-2}", "fill v, [1 -2]"}, {"SHOT v[a]", "shot v[a]"},
		{"LEFT", "left"}, {"RIGHT", "right"}, {"STEP", "step"}, {"ACT RIGHT", "act 1"}, {"RADAR 9", "radar 9"}, {"SPY", "spy"},
		{`SAY "&a"`, `say "&a"`}, {`TEST "a*" : START`, `test "a*" -> 0`}, {"SEND a 0", "send a, 0"}, {"RECV v[a]", "recv v[a]"},
		{"PRINT S", "print S"}, {"DUMP 8", "dump 8"}, {"END", "end"},
	}
	source, want := "ROBOT \"a\"\nSTART:\n", []string{}
	for _, command := range commands {
		source += command[0] + "\n"
		want = append(want, command[1])
	}
	program := compile(t, source)
	assert.Equal(t, want, disassembly(program))
	for address, command := range commands {
		assert.Equal(t, vm.SourceLine{File: "robot.rw1", Line: address + 3, Text: command[0]}, program.SourceLine(address))
	}
}

func TestHeader(t *testing.T) {
	source := "ROBOT \"Танк\"\nLEFT GUN\nON HIT ouch\nCOLOR 1E5000\nback eye\nAUTHOR \" me \"\n" +
		strings.Repeat("IMAGE 0 1 E 5 a B 9 f\n", 8) + "STEP\nOUCH: RET\nSTART: STEP\nEND"
	want := vm.Header{
		Name: "Танк", Author: " me ", Color: 0x1E5000, HasColor: true, HasImage: true,
		Mounts: [4]vm.Device{vm.Back: vm.Eye, vm.Left: vm.Gun},
	}
	for row := range want.Image {
		want.Image[row] = [8]uint8{0, 1, 14, 5, 10, 11, 9, 15}
	}
	got := compile(t, source).Bytecode()
	assert.Equal(t, want, got.Header)
	assert.True(t, got.HasHandler)
	assert.Equal(t, []uint16{1, 2}, []uint16{got.Handler, got.Start})
}

func TestColoursThatLookLikeOtherTokens(t *testing.T) {
	for text, want := range map[string]uint32{"000000": 0, "0B0101": 0x0B0101, "999999": 0x999999, "facade": 0xFACADE, "#40C0FF": 0x40C0FF} {
		assert.Equal(t, want, compile(t, "ROBOT \"a\"\nCOLOR "+text+"\nSTART: STEP\nEND").Bytecode().Color, text)
	}
}

func TestLabelsAndProcedures(t *testing.T) {
	program := compile(t, "robot \"a\"\nturn() { right }\nmain() { step; again: call turn; goto again }")
	assert.Equal(t, []vm.Label{{Name: "turn", Procedure: true}, {Name: "main", Address: 2, Procedure: true}, {Name: "again", Address: 3}},
		program.Bytecode().Labels)
}

func TestMainInACommentOrStringIsNotTwoPointZero(t *testing.T) {
	program := compile(t, "% main()\nROBOT \"main()\" % /*\nSTART: a = 7 % 4\nPRINT a\nEND\n")
	assert.Equal(t, []int16{7}, run(t, program, nil).printed)
}

func TestDefines(t *testing.T) {
	source := "robot \"a\"\n@a=1\n@f(1)=@1\nmain() { print @a; print @b; print @f(5) }"
	program, _, err := lang.Compile("a.rw1", []byte(source), lang.Options{Defines: map[string]string{"a": "+2", "b": "@a * 2", "f": "-@1"}})
	require.NoError(t, err)
	assert.Equal(t, []int16{2, 4, -5}, run(t, program, nil).printed)
}

func TestSourceSize(t *testing.T) {
	source := "ROBOT \"a\"\nSTART: STEP\nEND\n"
	source += strings.Repeat(" ", lang.MaxSourceSize-len(source))
	assert.Equal(t, "a", compile(t, source).Name())
	assert.EqualError(t, failure(t, source+" ", lang.Options{}), "robot.rw1: error: the file is over the limit of 1 MiB")
	assert.EqualError(t, failure(t, "\r\n", lang.Options{}), "robot.rw1: error: the file is empty")
}

func TestRendering(t *testing.T) {
	assert.EqualError(t, failure(t, "ROBOT \"я\"\nSTART:\n\tSTPE % \x1b[2J\u202e\nEND", lang.Options{}), strings.Join([]string{
		"robot.rw1:3:2: error: unknown command STPE",
		"     STPE % \ufffd[2J\ufffd",
		"     ^~~~",
		"    hint: did you mean STEP?",
	}, "\n"))
}

func TestALongLineIsShownAroundTheError(t *testing.T) {
	padding := strings.Repeat(" ", 5000)
	lines := strings.Split(failure(t, "ROBOT \"a\"\nSTART:"+padding+"$"+padding+"x\nEND", lang.Options{}).Error(), "\n")
	assert.Less(t, len(lines[1]), 120)
	assert.Equal(t, strings.Index(lines[1], "$"), strings.Index(lines[2], "^"))
}

func TestAtMostTwentyErrors(t *testing.T) {
	for count, more := range map[int]bool{20: false, 21: true, 500: true} {
		got := failure(t, "ROBOT \"a\"\n"+strings.Repeat("WRONG\n", count)+"START: STEP\nEND", lang.Options{})
		require.Len(t, got, 20)
		assert.Equal(t, more, strings.Contains(got[19].Message, "and more"), count)
	}
}

func TestAnAllowanceIsSharedByCompilations(t *testing.T) {
	const source = "ROBOT \"a\"\n@turn=LEFT\nSTART:\n@turn\n@turn\nEND\n"
	const cost = len(source) + 2*len("LEFT")
	allowance := 2*cost - 1
	_, _, err := lang.Compile("a.rw1", []byte(source), lang.Options{Allowance: &allowance})
	require.NoError(t, err)
	assert.Equal(t, cost-1, allowance)

	_, _, err = lang.Compile("a.rw1", []byte(source), lang.Options{Allowance: &allowance})
	require.ErrorContains(t, err, "a.rw1:5:1: error: with its includes and macros, the robot is over the size that is allowed here")
	assert.Negative(t, allowance)
}
