package lang_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// underFire sets a robot between two gunners, so that hits come both before and
// after its turn. The robot is number 2, and outlives the battle.
func underFire(t *rapid.T, program, gunner *vm.Program) *arena.Battle {
	field, err := arena.ParseMap("row", "...\nstart 0 0 east\nstart 1 0 north\nstart 2 0 west\n")
	require.NoError(t, err)
	setup := arena.Setup{Rules: arena.DefaultRules(), Field: field}
	setup.Rules.Ticks, setup.Rules.Energy, setup.Rules.Missiles = 1500, arena.MaxParameter, arena.MaxParameter
	setup.Robots = []arena.Entrant{{Program: gunner}, {Program: program}, {Program: gunner}}
	battle, err := arena.New(setup)
	require.NoError(t, err)
	return battle
}

func TestRandomProgramsPlayAlikeOnBothPathsAndAfterDecoding(t *testing.T) {
	seedChecks(t, 150)
	gunner := compile(t, "robot \"g\"\nfront gun\nmain() { if (R < 20) act front }")
	battles, interrupts := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		d := drawProgram(t, style{handler: true})
		program := d.compile(t)
		decoded, err := vm.Decode(program.Encode())
		require.NoError(t, err, d)
		require.Equal(t, program.Fingerprint(), decoded.Fingerprint(), d)

		stepped := underFire(t, program, gunner)
		var printed []int16
		stepped.Listen(func(e arena.Event) {
			interrupts += int(bit(e.Kind == arena.EventInterrupt))
			if e.Kind == arena.EventPrint && !stepped.Machine(2).InHandler() {
				printed = append(printed, int16(e.Value))
			}
		})
		for !stepped.Over() {
			stepped.Step()
		}
		require.Positive(t, stepped.Robot(1).Hits)
		require.Positive(t, stepped.Robot(3).Hits)
		for _, p := range []*vm.Program{program, decoded} {
			fast := underFire(t, p, gunner)
			fast.Run()
			require.Equal(t, stepped.Result(), fast.Result(), d)
			require.Equal(t, stepped.Hash(), fast.Hash(), d)
		}

		// The battle may end before main does, or go on to a second pass.
		want := d.play(t, decoded, nil).printed
		common := min(len(want), len(printed))
		require.True(t, slices.Equal(want[:common], printed[:common]), "got %v, want %v\n%v", printed, want, d)
		battles++
	})
	t.Logf("%d interrupts in %d battles", interrupts, battles)
	assert.Greater(t, interrupts, 3*battles)
}
