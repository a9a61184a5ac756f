package lang_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Tick costs decide battles, so they may never change. Each 2.0 program here
// costs exactly what careful 1.99 does, whatever the values of X and Y.
func TestStructuredCodeCostsWhatHandWrittenCodeDoes(t *testing.T) {
	for structured, classic := range map[string]string{
		"if (X == 1) step":                         "IF X != 1 : e; STEP; e:",
		"if (X) step else { left; left }":          "IF X : a; LEFT; LEFT; GOTO e; a: STEP; e:",
		"if (!X) step":                             "IF X : e; STEP; e:",
		"if (X > 0 && Y > 0) step":                 "IF X <= 0 : e; IF Y <= 0 : e; STEP; e:",
		"if (!(X > 0 || Y > 0)) step":              "IF X > 0 : e; IF Y > 0 : e; STEP; e:",
		"if (X - Y) step":                          "IF X == Y : e; STEP; e:",
		"if (X + 1 == 2) step":                     "IF X != 1 : e; STEP; e:",
		"if (v[X] > v[Y]) step":                    "IF v[X] <= v[Y] : e; STEP; e:",
		"if (X && 1) step":                         "IF X == 0 : e; STEP; e:",
		"if (2 > 1) step else left":                "STEP",
		"while (X < 3) X++":                        "l: IF X >= 3 : e; X = X + 1; GOTO l; e:",
		"while (1) { X++; if (X > 3) break }":      "l: X = X + 1; IF X <= 3 : l",
		"do X++; while (X < 3)":                    "l: X = X + 1; IF X < 3 : l",
		"for (n = 0; n < 3; n++) step":             "n = 0; l: STEP; n = n + 1; IF n < 3 : l",
		"for (n = 3; n; n--) step":                 "n = 3; l: STEP; n = n - 1; IF n : l",
		"for (K = 0; K < 3; K++) step":             "K = 0; l: STEP; K = K + 1; IF K < 3 : l",
		"for (n = 0; n < X; n++) step":             "n = 0; l: IF n >= X : e; STEP; n = n + 1; GOTO l; e:",
		"n = 0; a = 5; while (n < 3) n++":          "n = 0; a = 5; l: n = n + 1; IF n < 3 : l",
		"X = X < 1 ? -X : X":                       "IF X >= 1 : e; X = -X; e:",
		"act X ? left : right":                     "IF X : a; ACT RIGHT; GOTO e; a: ACT LEFT; e:",
		"v[X + 1] += Y":                            "t = X + 1; v[t] = v[t] + Y",
		"a = -X + Y":                               "a = Y - X",
		"a = 2 * X * 3 + 0":                        "a = X * 6",
		"a = 10 - (X + 1)":                         "a = 9 - X",
		"a = (X + Y) * (X - Y)":                    "a = X + Y; t = X - Y; a = a * t",
		"a = @sqr(X - Y)":                          "a = X - Y; a = a * a",
		"a = @abs(X * 3 - Y) + Y":                  "a = X * 3; a = a - Y; IF a >= 0 : e; a = -a; e: a = a + Y",
		"v[X + 1] = v[X + 1] * 2":                  "t = X + 1; v[t] = v[t] * 2",
		"a = a":                                    "a = a",
		"for (n = 0; n < 3; n++) if (X) continue;": "n = 0; l: IF X : c; c: n = n + 1; IF n < 3 : l",
	} {
		for inputs := range 9 {
			start := fmt.Sprintf("DEF v[4] = {1, 2}\nX = %d\nY = %d\nSTEP\n", inputs%3, inputs/3)
			want := run(t, compile(t, "ROBOT \"a\"\nSTART:\n"+start+strings.ReplaceAll(classic, ";", "\n")+"\nEND"), nil)
			got := run(t, compile(t, "robot \"a\"\n+rw1_std.rwi\nmain() {\n"+start+structured+"\n}"), nil)
			assert.Equal(t, want.ticks, got.ticks, "%s after %q", structured, start)
		}
	}
}

func TestALoopTestsAVariableThatTheHandlerMayHaveSet(t *testing.T) {
	program := compile(t, "robot \"a\"\non hit stop\nstop() { done = 1 }\nmain() { done = 0; step; step; while (!done) print 1 }")
	assert.Empty(t, run(t, program, func(tick int) bool { return tick == 2 }).printed)
}

// The same source and seed give the same battle in every release, so a better
// optimiser would be a breaking change.
func TestGeneratedCodeNeverChanges(t *testing.T) {
	source, err := os.ReadFile("testdata/frozen.rw1")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/frozen.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), strings.Join(disassembly(compile(t, string(source))), "\n")+"\n")
}
