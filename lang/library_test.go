package lang_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
)

func printedWith(t *testing.T, source string, options lang.Options) []int16 {
	program, _, err := lang.Compile("robot.rw1", []byte(source), options)
	require.NoError(t, err)
	return run(t, program, nil).printed
}

func TestALibraryCanBeIncludedTwice(t *testing.T) {
	options := folderOf(map[string]string{
		"base.rwi": "+rw1_moves.rwi\nfront eye\nconst one = 1\ndef row[] = {4}\nsum(a, b) { top: return a + b }\n",
		"a.rwi":    "+base.rwi\nfirst() { print sum(one, row[0]) }\n",
		"b.rwi":    "+base.rwi\n+a.rwi\nsecond() { print one }\n",

		"base99.rwi": "DEF row[1]\nSHOW: PRINT a\nRET\n",
		"a99.rwi":    "+base99.rwi\nFIRST: a = 5\nGOTO SHOW\n",
		"b99.rwi":    "+base99.rwi\nSECOND: a = 1\nGOTO SHOW\n",
	})
	assert.Equal(t, []int16{5, 1}, printedWith(t, "robot \"a\"\n+a.rwi\n+b.rwi\nmain() { first(); second() }", options))
	assert.Equal(t, []int16{5, 1}, printedWith(t, "ROBOT \"a\"\n+a99.rwi\n+b99.rwi\nSTART: CALL FIRST\nCALL SECOND\nEND", options))
}

func TestOtherFilesAreLaidOutEachTime(t *testing.T) {
	options := folderOf(map[string]string{"line.rwi": "print 1", "named.rwi": "@name() { print @n }", "b": "5"})
	source := "robot \"a\"\n@name=one\n@n=2\n+named.rwi\n@name=two\n@n=3\n+named.rwi\nmain() {\n+line.rwi\n+line.rwi\ncall one; call two\nprint 2 *\n+b\n}"
	assert.Equal(t, []int16{1, 1, 2, 3, 10}, printedWith(t, source, options))
}

func TestAClashNamesBothIncludeLines(t *testing.T) {
	options := folderOf(map[string]string{
		"base.rwi": "show() { print @n }", "a.rwi": "+base.rwi", "b.rwi": "\n@n=2\n+base.rwi", "other.rwi": "show() {}",
		"two.rwi": "def row[2]", "three.rwi": "def row[3]", "loop.rwi": "again: STEP\nIF D : again",
	})
	for source, want := range map[string]string{
		"robot \"a\"\n+two.rwi\n+three.rwi\nmain() {}":        "they are included on line 2 of robot.rw1 and on line 3 of robot.rw1",
		"robot \"a\"\n@n=1\n+a.rwi\n+b.rwi\nmain() {}":        "show is defined twice, since its file is included on line 1 of a.rwi and on line 3 of b.rwi",
		"robot \"a\"\n@n=1\n+a.rwi\n@n=2\n+a.rwi\nmain() {}":  "included on line 3 of robot.rw1 and on line 5 of robot.rw1",
		"robot \"a\"\n@n=1\n+base.rwi\n+other.rwi\nmain() {}": "they are included on line 3 of robot.rw1 and on line 4 of robot.rw1",
		"robot \"a\"\nmain() {\n+loop.rwi\n+loop.rwi\n}":      "included on line 3 of robot.rw1 and on line 4 of robot.rw1",
		"ROBOT \"a\"\nSTART:\n+loop.rwi\n+loop.rwi\nEND":      "included on line 3 of robot.rw1 and on line 4 of robot.rw1",
	} {
		errors := failure(t, source, options)
		require.Len(t, errors, 1, source)
		assert.Contains(t, errors.Error(), want)
	}
}

func TestARobotsOwnFileComesBeforeTheBuiltInMoves(t *testing.T) {
	options := folderOf(map[string]string{"rw1_moves.rwi": "volley() { print 7 }"})
	assert.Equal(t, []int16{7}, printedWith(t, "robot \"a\"\n+rw1_moves.rwi\nmain() { call volley }", options))
}

func TestARobotsNamesDoNotChangeTheBuiltInMoves(t *testing.T) {
	const robot = "robot \"a\"\n+rw1_moves.rwi\nconst <found> = 1\nmain() { <arrived> = 1; <again> = 2; walk_to(X, Y, 9, 9, 9); attack() }"
	same, other := strings.NewReplacer("<", "", ">", ""), strings.NewReplacer("<", "my_", ">", "")
	assert.Equal(t, compile(t, other.Replace(robot)).Fingerprint(), compile(t, same.Replace(robot)).Fingerprint())
}
