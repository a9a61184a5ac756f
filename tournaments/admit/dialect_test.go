package admit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func problemsIn199(f files) string {
	reader := newReader()
	reader.Only199 = true
	return problemsOf(reader.Check(f.upload())[0])
}

const only199 = ", and this contest admits only RW1 1.99"

func TestEveryCommandOf199IsAdmitted(t *testing.T) {
	const source = `ROBOT "all"
ON HIT hurt
+rw1_std.rwi
DEF v[20] = {1, 2}
START: DEF w[2]
a = -X
a = a + 1
a = a - v[a]
a = a * S
a = a / R
a = a MOD 3
a = a & 1
a = a | 1
a = a ^ 1
a = a << 1
v[a] = a >> 1
IF a == 1 : x
IF a != 1 : x
IF a < 1 : x
IF a <= 1 : x
IF a > 1 : x
IF a >= 1 : x
x: K = a
CALL y
SHOT v[0]
LEFT
RIGHT
STEP
ACT FRONT
RADAR @t_robot
SPY
SAY "&a"
TEST "*" : x
SEND 1 0
RECV a
PRINT a
DUMP 4
GOTO START
y: RET
hurt: POP
END`
	assert.Empty(t, problemsIn199(files{"bot.rw1": source}))
	assert.Empty(t, problemsIn199(files{"bot.rw0": string(compile(t, source).Strip().Encode())}))
}

func TestA20SourceIsRefused(t *testing.T) {
	const source, cause = "robot \"a\"\n\nmain() { step }", ": main() makes this a program in the 2.0 dialect" + only199
	assert.Equal(t, "bot.rw1:3"+cause, problemsIn199(files{"bot.rw1": source}))
	assert.Equal(t, "a.rw1: x.rwi:3"+cause, problemsIn199(files{"a.rw1": "+x.rwi", "x.rwi": source}))
	assert.Equal(t, "a.rw0: bot.rw1:3"+cause, problemsIn199(files{"a.rw0": string(compile(t, source).Encode())}))
}

func TestAStrippedRobotIsJudgedByWhatItDoes(t *testing.T) {
	for body, want := range map[string]string{
		"main() { call p }\np() { print X * Y + D * K }": "",

		"main() { switch (X) { case 1: step } }":                "a.rw0: bot.rw1:2: command 0 uses the operation switch of 2.0" + only199,
		"main() { goto X ? a : b\na: step\nb: }":                "a.rw0: bot.rw1:2: command 1 uses the operation goto.val of 2.0" + only199,
		"main() { say \"&X\" }":                                 "a.rw0: bot.rw1:2: command 0 uses the operation say.val of 2.0" + only199,
		"def v[3]\nmain() { if (v[X]) step }":                   "a.rw0: bot.rw1:3: command 0 uses the operation check of 2.0" + only199,
		"def v[3][3]\nmain() { print v[1][1] }":                 "a.rw0: bot.rw1:3: command 0 uses the operation print on an array of several dimensions" + only199,
		"main() { a: print a }":                                 "a.rw0: it uses labels as values, as only 2.0 can" + only199,
		"on hit p\nmain() { print X * Y + D * K }\np() { spy }": "a.rw0: its interrupt preserves temporaries, as only that of 2.0 does" + only199,
	} {
		stripped := compile(t, "robot \"a\"\n"+body).Strip()
		assert.Equal(t, want, problemsIn199(files{"a.rw0": string(stripped.Encode())}), body)
	}
}
