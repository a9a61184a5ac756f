package describe_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/battletest"
)

func name(robot int) string    { return fmt.Sprint("R", robot) }
func place(address int) string { return fmt.Sprint("address ", address) }

// play plays a battle, and returns the wordings of the last event of each kind
// that a robot had.
func play(t *testing.T, setup arena.Setup, robot int) (*arena.Battle, map[arena.EventKind][]string) {
	t.Helper()
	battle, err := arena.New(setup)
	require.NoError(t, err)
	last := map[arena.EventKind][]string{}
	battle.Listen(func(event arena.Event) {
		if event.Robot == robot {
			last[event.Kind] = describe.Event(battle, event, name, place)
		}
	})
	for !battle.Over() {
		battle.Step()
	}
	return battle, last
}

func TestFriendsBlast(t *testing.T) {
	const victim, survivor = 9, 3
	battle, last := play(t, battletest.Brawl(t, 110), victim)
	assert.Equal(t, []string{
		"is hit: reactor blast from its friend R8; energy 0", "is hit: reactor blast from its friend R8",
		"is hit: reactor blast from R8", "is hit: blast from R8", "is hit by R8",
	}, last[arena.EventHit])
	assert.Equal(t, []string{
		"dies: reactor blast from its friend R8", "dies: reactor blast from R8", "dies: blast from R8", "killed by R8",
	}, last[arena.EventDeath])
	assert.Equal(t, []string{
		"died at tick 107: reactor blast from its friend R8", "died at 107: reactor blast from its friend R8",
		"died at 107: reactor blast from R8", "died at 107: blast from R8", "killed by R8", "dead",
	}, describe.Fate(battle, victim, name))
	assert.Equal(t, []string{"alive"}, describe.Fate(battle, survivor, name))
}

func TestSpendingTheLastEnergy(t *testing.T) {
	for command, operands := range map[string]string{"RADAR": "6", "SEND": "1 0"} {
		source := fmt.Sprintf("ROBOT \"Spender\"\nSTART:\n%s %s\nEND\n", command, operands)
		setup := battletest.Duel(t, 100, source, battletest.Idler)
		setup.Rules.Groups = true
		_, last := play(t, setup, 1)
		assert.Equal(t, []string{"dies: spent its last energy on " + command, "dies: its own " + command, "killed by itself"}, last[arena.EventDeath])
	}
}

func TestEvent(t *testing.T) {
	battle, err := arena.New(battletest.Duel(t, 1, battletest.Idler, battletest.Idler))
	require.NoError(t, err)
	for _, test := range []struct {
		event arena.Event
		want  []string
	}{
		{arena.Event{Kind: arena.EventMove}, nil},
		{arena.Event{Kind: arena.EventPrint, Value: -4}, []string{"prints -4"}},
		{arena.Event{Kind: arena.EventSend, Value: 7}, []string{"sends 7 to everyone"}},
		{arena.Event{Kind: arena.EventSend, Value: 7, Other: 2}, []string{"sends 7 to R2"}},
		{arena.Event{Kind: arena.EventSend, Value: 7, Other: 3}, []string{"sends 7 to #3, which is no robot"}},
		{arena.Event{Kind: arena.EventSend, Value: 7, Other: -1}, []string{"sends 7 to #-1, which is no robot"}},
		{arena.Event{Kind: arena.EventReceive, Value: 7, Other: 2}, []string{"receives 7 from R2"}},
		{arena.Event{Kind: arena.EventPickUp, Value: 1}, []string{"takes 1 missile"}},
		{arena.Event{Kind: arena.EventPickUp, Value: 10}, []string{"takes 10 missiles"}},
		{arena.Event{Kind: arena.EventBlast, Thing: arena.Box}, []string{"blows up a box"}},
		{arena.Event{Kind: arena.EventHit, Thing: arena.Missile, Other: 2}, []string{
			"is hit: missile from R2; energy 5", "is hit: missile from R2", "is hit by R2",
		}},
		{arena.Event{Kind: arena.EventHit, Thing: arena.Box, Other: 1}, []string{
			"is hit: its own box blast; energy 5", "is hit: its own box blast", "is hit: its own blast", "is hit by itself",
		}},
	} {
		test.event.Robot = 1
		assert.Equal(t, test.want, describe.Event(battle, test.event, name, place))
	}
}
