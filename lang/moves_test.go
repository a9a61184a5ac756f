package lang_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
)

const (
	look      = "act front"
	fireOne   = "act front; for (;;) idle = 1"
	fireTen   = "repeat (10) act front; for (;;) idle = 1"
	openField = "......... ......... ......... ......... ....^.... ......... ......... ......... ........."
)

var (
	unarmed   = &arena.Supplies{Energy: 5}
	fullyFed  = &arena.Supplies{Energy: 10, Missiles: 40}
	longRoad  = "^" + strings.Repeat(".", arena.MaxFieldSide-1)
	longWalls = strings.Repeat("#", 30) + " ^" + strings.Repeat(".", 29)
)

// Every ending is exact, since a robot's battles depend on each tick of these moves.
// docs/moves.md quotes some of the scenes by their names.
var moveScenes = []struct {
	name string
	scene
	want ending
}{
	{"Nothing is in sight", scene{rows: openField, move: "look_round(12, 10)"}, ending{Facing: arena.West, Ticks: 7}},
	{"An enemy is ahead", scene{rows: "e . ^", move: "look_round(12, 10)"}, ending{Result: arena.Robot, Ticks: 2}},
	{
		"An enemy is just in range on the left",
		scene{rows: "e..^", move: "look_round(3, 10)"},
		ending{Result: arena.Robot, Facing: arena.West, Ticks: 8},
	},
	{"An enemy is out of range", scene{rows: "e..^", move: "look_round(2, 10)"}, ending{Facing: arena.West, Ticks: 8}},
	{"It has no missile", scene{rows: "e . ^", move: "look_round(12, 10)", supplies: unarmed}, ending{Facing: arena.West, Ticks: 7}},
	{"A friend is no target", scene{rows: "f . ^", move: "look_round(12, 10)"}, ending{Facing: arena.West, Ticks: 7}},
	{
		"A reactor is behind",
		scene{rows: "^ . r", move: "look_round(12, 6)"},
		ending{Result: arena.Reactor, Facing: arena.South, Ticks: 6},
	},
	{"It is not hungry", scene{rows: "^ . r", move: "look_round(12, 5)"}, ending{Facing: arena.West, Ticks: 8}},

	{"It is there already", scene{rows: openField, move: "walk_to(0, 0, 60, 12, 10)"}, ending{Ticks: 3}},
	{"The way is clear", scene{rows: ". . . . . . . . ^", move: "walk_to(0, 8, 60, 12, 10)"}, ending{Ahead: 8, Ticks: 15}},
	{
		"The way is clear",
		scene{rows: openField, move: "walk_to(4, 4, 60, 12, 10)"},
		ending{Right: 4, Ahead: 4, Facing: arena.East, Ticks: 16},
	},
	{
		"The way is clear",
		scene{rows: openField, move: "walk_to(-3, 2, 60, 12, 10)"},
		ending{Right: -3, Ahead: 2, Facing: arena.West, Ticks: 15},
	},
	{
		"The way is clear",
		scene{rows: openField, move: "walk_to(1, -3, 60, 12, 10)"},
		ending{Right: 1, Ahead: -3, Facing: arena.South, Ticks: 15},
	},
	{
		"The way is clear",
		scene{rows: openField, move: "walk_to(-4, -4, 60, 12, 10)"},
		ending{Right: -4, Ahead: -4, Facing: arena.South, Ticks: 21},
	},
	{
		"The field is as wide as can be",
		scene{rows: longRoad, move: "walk_to(255, 0, 60, 12, 10)"},
		ending{Right: 255, Facing: arena.East, Ticks: 387},
	},
	{
		"One stone is in the way",
		scene{rows: "... ... ... ... ... ... ... .o. .^.", move: "walk_to(0, 8, 60, 12, 10)"},
		ending{Ahead: 8, Facing: arena.East, Ticks: 26},
	},
	{
		"A stone is ahead and the left is blocked",
		scene{rows: ".. o. ^.", move: "walk_to(0, 2, 60, 12, 10)"},
		ending{Ahead: 2, Facing: arena.West, Ticks: 22},
	},
	{"The other leg is clear", scene{rows: "o. ^.", move: "walk_to(1, 1, 60, 12, 10)"}, ending{Right: 1, Ahead: 1, Ticks: 12}},
	{
		"A friend is in the way",
		scene{rows: ".. .f .^", move: "walk_to(0, 2, 60, 12, 10)"},
		ending{Ahead: 2, Facing: arena.East, Ticks: 18},
	},
	{"A box is in the way", scene{rows: ". b ^", move: "walk_to(0, 2, 60, 12, 10)"}, ending{Ahead: 2, Ticks: 9}},
	{"The goal is taken", scene{rows: "o . ^", move: "walk_to(0, 2, 60, 12, 10)"}, ending{Ahead: 1, Ticks: 7}},
	{"The goal is taken, and patience has run out", scene{rows: "o . ^", move: "walk_to(0, 2, 0, 12, 10)"}, ending{Ahead: 1, Ticks: 7}},
	{
		"An enemy comes into sight",
		scene{rows: "...e ^###", move: "walk_to(2, 1, 60, 12, 10)"},
		ending{Result: arena.Robot, Ahead: 1, Facing: arena.East, Ticks: 9},
	},
	{
		"A reactor comes into sight",
		scene{rows: "...r ^###", move: "walk_to(2, 1, 60, 12, 10)"},
		ending{Result: arena.Reactor, Ahead: 1, Facing: arena.East, Ticks: 9},
	},
	{
		"It cannot shoot the enemy in the next cell",
		scene{rows: ".. e. ^.", move: "walk_to(0, 2, 60, 12, 10)", supplies: unarmed},
		ending{Result: arena.Missile, Right: 1, Facing: arena.East, Ticks: 6},
	},
	{
		"A missile is coming",
		scene{rows: "e. " + strings.Repeat(".. ", 15) + "^.", othersFace: arena.South, others: fireTen, move: "walk_to(0, 8, 60, 0, 10)"},
		ending{Result: arena.Missile, Right: 1, Facing: arena.East, Ticks: 6},
	},
	{
		"It waits for missiles that cross its way",
		scene{rows: "e... ##^#", othersFace: arena.East, others: fireTen, move: "walk_to(0, 1, 60, 12, 10)"},
		ending{Ahead: 1, Ticks: 13},
	},
	{
		"It is in a dead end",
		scene{rows: ". o ^", move: "walk_to(0, 2, 32767, 12, 10)"},
		ending{Result: arena.Wall, Facing: arena.East, Ticks: 16},
	},
	{
		"Patience runs out along a wall",
		scene{rows: longWalls, move: "walk_to(0, 2, 30, 12, 10)"},
		ending{Result: arena.Wall, Right: 5, Facing: arena.East, Ticks: 40},
	},
	{
		"The deadline wraps round",
		scene{rows: ".. .o .^", move: "walk_to(0, 2, 32767, 12, 10)"},
		ending{Ahead: 2, Facing: arena.East, Ticks: 19},
	},
	{
		"The goal is as far as can be",
		scene{rows: "^", move: "walk_to(-32768, -32768, 60, 12, 10)"},
		ending{Result: arena.Wall, Facing: arena.West, Ticks: 20},
	},
	{
		"It is in a handler",
		scene{rows: ".... e.^.", othersFace: arena.East, others: fireOne, inHandler: true, move: "walk_to(1, 1, 60, 12, 10)"},
		ending{Right: 1, Ahead: 1, Facing: arena.East, Ticks: 10, Gain: -1},
	},

	{
		"The reactor is in the next cell, and energy is 5",
		scene{rows: "r ^", before: look, move: "dock(10)"},
		ending{Result: 1, Ticks: 7, Gain: 5},
	},
	{
		"The reactor is 5 cells away, and energy is 5",
		scene{rows: "r . . . . ^", before: look, move: "dock(10)"},
		ending{Result: 1, Ahead: 4, Ticks: 12, Gain: 5},
	},
	{
		"The reactor is 8 cells away",
		scene{rows: "r . . . . . . . ^", before: look, move: "dock(7)"},
		ending{Result: 1, Ahead: 7, Ticks: 13, Gain: 2},
	},
	{"It is full already", scene{rows: "r ^", before: look, move: "dock(10)", supplies: fullyFed}, ending{Result: 1, Ticks: 2}},
	{
		"The rules allow less",
		scene{rows: "r ^", before: look, move: "dock(10)", rules: map[string]int{"max_energy": 9}},
		ending{Result: 1, Ticks: 20, Gain: 4},
	},
	{
		"The rules allow more",
		scene{rows: "r ^", before: look, move: "dock(20)", rules: map[string]int{"max_energy": 30}},
		ending{Result: 1, Ticks: 24, Gain: 15},
	},
	{
		"The reactor is blown up on the way",
		scene{rows: "er #. #. #. #. #. #^", othersFace: arena.East, others: "idle = 1; act front; for (;;) idle = 1", before: look, move: "dock(10)"},
		ending{Ahead: 4, Ticks: 5},
	},
	{
		"The reactor is blown up while it charges",
		scene{rows: "er #^", othersFace: arena.East, others: "repeat (6) idle = 1; act front; for (;;) idle = 1", before: look, move: "dock(10)", rules: map[string]int{"reactor_blast": 0}},
		ending{Ahead: 1, Ticks: 9, Gain: 4},
	},

	{"It has missiles", scene{rows: ". ^", move: "volley(4)"}, ending{Ticks: 6, Shots: 4}},
	{"The count is over the limit", scene{rows: ". ^", move: "volley(11)"}, ending{Ticks: 12, Shots: 10}},
	{"The count is 0", scene{rows: ". ^", move: "volley(0)"}, ending{Ticks: 2}},

	{"The enemy has 5 energy", scene{rows: ".e .. .^", before: look, move: "attack()"}, ending{Right: -1, Ticks: 9, Shots: 5}},
	{
		"A second enemy is in the next lane",
		scene{rows: ".ee ... ..^", before: look, move: "attack()"},
		ending{Right: -2, Ticks: 18, Shots: 10},
	},
	{
		"The missiles run out",
		scene{rows: "e ^", before: look, move: "attack()", supplies: &arena.Supplies{Energy: 5, Missiles: 2}},
		ending{Ticks: 9, Shots: 2},
	},

	{
		"The hit is from the left",
		scene{rows: "#####. e....^", othersFace: arena.East, others: fireTen, inHandler: true, move: "parry(9)"},
		ending{Ahead: 1, Ticks: 10, Gain: -2, Shots: 9},
	},
	{
		"The hit is from the right",
		scene{rows: ".##### ^....e", othersFace: arena.West, others: fireTen, inHandler: true, move: "parry(9)"},
		ending{Ahead: 1, Ticks: 10, Gain: -2, Shots: 9},
	},
	{
		"The hit is from the front",
		scene{rows: ".e .. .. .^", othersFace: arena.South, others: fireTen, inHandler: true, move: "parry(9)"},
		ending{Right: -1, Facing: arena.West, Ticks: 11, Gain: -3, Shots: 9},
	},
	{
		"The hit is from the back",
		scene{rows: "^. .. .. e.", others: fireTen, inHandler: true, move: "parry(9)"},
		ending{Right: 1, Facing: arena.East, Ticks: 11, Gain: -2, Shots: 9},
	},
	{
		"It has no missile",
		scene{rows: "^. .. .. e.", others: fireTen, inHandler: true, move: "parry(9)", supplies: unarmed},
		ending{Right: 1, Facing: arena.East, Ticks: 2, Gain: -3},
	},
	{
		"The hit is a blast",
		scene{rows: "e..b ###^", othersFace: arena.East, others: fireOne, inHandler: true, move: "parry(9)"},
		ending{Gain: -2},
	},
	{"K is not a side", scene{rows: ". ^", before: "N = @t_missile; K = 99", move: "parry(9)"}, ending{Ahead: 1, Ticks: 1}},

	{
		"The robot was in main when it was hit",
		scene{rows: "e.^", othersFace: arena.East, others: fireOne, inHandler: true, move: "unwind()"},
		ending{Ticks: 1, Gain: -1},
	},
}

func TestMoves(t *testing.T) {
	for _, test := range moveScenes {
		t.Run(test.move+" "+test.name, func(t *testing.T) { assert.Equal(t, test.want, test.play(t)) })
	}
}

var number = regexp.MustCompile(`-?\d+`)

func TestMovesEndAlikeWithVariablesForArguments(t *testing.T) {
	for _, test := range moveScenes {
		t.Run(test.move+" "+test.name, func(t *testing.T) {
			// The arguments are set before tick 1, so that the other robots gain no time.
			s := test.scene
			values := number.FindAllString(s.move, -1)
			index := -1
			s.move = number.ReplaceAllStringFunc(s.move, func(string) string {
				index++
				return fmt.Sprintf("arguments[%d]", index)
			})
			s.declarations = "def arguments[] = {" + strings.Join(append(values, "0"), ", ") + "}"
			got := s.play(t)
			assert.InDelta(t, test.want.Ticks, got.Ticks, float64(len(values)), "an argument costs at most a tick")
			got.Ticks = test.want.Ticks
			if s.others != "" {
				got.Gain = test.want.Gain // under fire, that tick can cost energy
			}
			assert.Equal(t, test.want, got)
		})
	}
}

func TestUnwindEndsTheInterrupt(t *testing.T) {
	program := compile(t, movesHeader+`on hit hurt
main() { call outer; resume: repeat (9) step }
outer() { call inner }
inner() { repeat (5) step; print -1 }
hurt() { print S; unwind(); print S; goto resume }`)
	assert.Equal(t, []int16{3, 0, 1, 0}, run(t, program, func(tick int) bool { return tick == 2 || tick == 10 }).printed)
}

// randomRows returns a map on which about one cell in six is taken.
func randomRows(random *rand.Rand) (rows [][]byte, start arena.Point) {
	const cells = "...................................ooo##rbf"
	width, height := 2+random.IntN(24), 2+random.IntN(18)
	for range height {
		row := make([]byte, width)
		for column := range row {
			row[column] = cells[random.IntN(len(cells))]
		}
		rows = append(rows, row)
	}
	start = arena.Point{Column: random.IntN(width), Row: random.IntN(height)}
	rows[start.Row][start.Column] = '^'
	return rows, start
}

func TestWalkToReturnsAndClaimsOnlyTrueArrivals(t *testing.T) {
	const walks = 1000
	arrivals := 0
	for seed := range uint64(walks) {
		random := rand.New(rand.NewPCG(seed, 0))
		rows, start := randomRows(random)
		// Some goals are in the wall around the field.
		goal := arena.Point{Column: random.IntN(len(rows[0])+1) - 1, Row: random.IntN(len(rows))}
		right, ahead := goal.Column-start.Column, start.Row-goal.Row
		s := scene{
			rows:   string(bytes.Join(rows, []byte(" "))),
			before: fmt.Sprintf("X = %d; Y = %d", right, ahead),
			move:   "walk_to(X, Y, 200, 0, 0)",
		}
		end := s.play(t)
		if end.Result != arena.Nothing {
			require.Equal(t, arena.Wall, end.Result, "seed %d", seed)
			continue
		}
		arrivals++
		at := arena.Point{Column: start.Column + end.Right, Row: start.Row - end.Ahead}
		if taken := goal.Column < 0 || !strings.ContainsRune(".b^", rune(rows[goal.Row][goal.Column])); taken {
			at = at.Toward(end.Facing, 1)
		}
		require.Equal(t, goal, at, "seed %d", seed)
	}
	assert.Greater(t, arrivals, walks*3/4)
}

func TestTheLibraryLeavesOtherNamesFree(t *testing.T) {
	source := movesHeader + "main() { step }"
	assert.Equal(t, compile(t, strings.Replace(source, "+rw1_moves.rwi", "", 1)).Fingerprint(), compile(t, source).Fingerprint(),
		"a move that is not used adds no command and no cell")

	library, err := os.ReadFile("internal/expand/rw1_moves.rwi")
	require.NoError(t, err)
	var names []string
	for _, line := range regexp.MustCompile(`(?m)^(inline \w+|const|def|@|\w+\()`).FindAllString(string(library), -1) {
		if !strings.HasPrefix(line, "inline moves_") {
			names = append(names, strings.TrimPrefix(line, "inline "))
		}
	}
	assert.Equal(t, []string{"look_round", "walk_to", "dock", "volley", "attack", "parry", "unwind"}, names)
}

// A robot that includes the library must play the same battles in every release.
func TestTheMovesNeverChange(t *testing.T) {
	program := compile(t, movesHeader+`on hit hurt
main()
{
  print look_round(12, 10)
  print walk_to(3, -4, 60, 12, 10)
  print dock(10)
  volley(4)
  attack()
  var a = R, b = R
  switch (look_round(a, b)) { case @t_robot: volley(K) }
  switch (walk_to(X, Y, a, b, global)) { case @t_reactor: if (dock(a)) global++ }
  volley(a)
}
hurt() { parry(9); parry(0); parry(global); unwind(); goto main }`)
	assert.Equal(t, "018c0b03062eb0fb93f8733e2b50492ea98d5c50460e17fbc44ba8a0be7a9f00", fmt.Sprintf("%x", program.Fingerprint()))
}

func TestThePageOfMovesQuotesTheScenes(t *testing.T) {
	tested := map[string]string{}
	for _, test := range moveScenes {
		tested[test.move+test.name] = strconv.Itoa(test.want.Ticks)
	}
	rows := regexp.MustCompile("(?m)^\\| `(.*)` \\| ([^|]*) \\| (\\d+) \\|$").FindAllStringSubmatch(page(t, "moves.md"), -1)
	require.NotEmpty(t, rows)
	for _, row := range rows {
		assert.Equal(t, tested[row[1]+row[2]], row[3], row[0])
	}
}

func TestThePageOfMovesHasARobotWithoutWarnings(t *testing.T) {
	robot := regexp.MustCompile("(?s)```rw1\n(.*?)```").FindStringSubmatch(page(t, "moves.md"))
	require.NotEmpty(t, robot)
	_, _, err := lang.Compile("moves.rw1", []byte(robot[1]), lang.Options{Strict: true})
	assert.NoError(t, err)
}
