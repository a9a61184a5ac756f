package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/lang"
)

func entrant(t *testing.T, file, name, team string) arena.Entrant {
	t.Helper()
	program, _, err := lang.Compile(file, []byte("ROBOT \""+name+"\"\nSTART:\nLEFT\nEND\n"), lang.Options{})
	require.NoError(t, err)
	return arena.Entrant{Program: program, Team: team}
}

func playbackAmong(t *testing.T, entrants ...arena.Entrant) *Playback {
	t.Helper()
	setup := battletest.Duel(t, 1)
	setup.Robots = entrants
	return playbackOf(t, setup)
}

func TestUnreadableNameFollowsThatOfItsFile(t *testing.T) {
	for _, test := range []struct{ file, name, want string }{
		{"eagle.rw1", "Қыран", "Қыран"},
		{"smile.rw1", ":-)", ":-)"},
		{"tiger.rw1", "Tiger 🐯", "Tiger 🐯"},
		{"dragon.rw1", "龙王", "dragon 龙王"},
		{"dragon.rw1", "龙王 2", "dragon 龙王 2"},
		{"龙.rw1", "龙王", "龙王"},
		{"blank.rw1", "  ", "blank"},
	} {
		robot := entrant(t, test.file, test.name, "")
		playback := playbackAmong(t, robot, robot)
		assert.Equal(t, test.want, playback.Robot(1).caption)
		assert.Equal(t, test.want, playback.Sides[0].caption)
	}

	dragon := entrant(t, "dragon.rw1", "Long", "中国")
	teams := playbackAmong(t, dragon, dragon, entrant(t, "eagle.rw1", "Қыран", "Дала"))
	assert.Equal(t, "中国", teams.Sides[0].caption, "a member's file does not name a team")

	duel := playbackAmong(t, entrant(t, "dragon.rw1", "龙王", ""), entrant(t, "eagle.rw1", "Қыран", ""))
	assert.Equal(t, "龙王 v Қыран", duel.Title(), "the system draws a window's title, with its own fonts")
}

func TestMessagesNeverCallARobotByABareNumber(t *testing.T) {
	received := func(playback *Playback, sender int) []string {
		return playback.Describe(playback.Battle(), arena.Event{Kind: arena.EventReceive, Robot: 1, Other: sender, Value: 7}, nil)
	}
	duel := playbackAmong(t, entrant(t, "a.rw1", strings.Repeat("Я", 99), ""), entrant(t, "b.rw1", "Walker", ""))
	assert.Equal(t, []string{"receives 7 from #2 Walker", "receives 7 from #2"}, received(duel, 2))
	assert.Equal(t, "receives 7 from #1 "+strings.Repeat("Я", 15)+"…", received(duel, 1)[0])
	assert.Equal(t, []string{"receives 7 from B6"}, received(playbackOf(t, battletest.Brawl(t, 1)), 6))
	assert.Nil(t, duel.Describe(duel.Battle(), arena.Event{Kind: arena.EventMove, Robot: 1}, nil))
}

func TestBannerCallsALoneWinnerByItsTag(t *testing.T) {
	spender := arena.Entrant{Program: battletest.Compile(t, "ROBOT \"Spender\"\nSTART:\nRADAR 6\nEND\n"), Team: "Pair"}
	setup := battletest.Duel(t, 100)
	setup.Rules.Groups = true
	setup.Robots = []arena.Entrant{spender, spender, entrant(t, "b.rw1", "Walker", "Solo")}
	playback := playbackOf(t, setup)
	playback.Seek(playback.Replay.Ticks())
	headline, detail, _ := Frame{Playback: playback}.result()
	assert.Equal(t, "Winner: Solo", headline)
	assert.Regexp(t, `^robot B3, at tick \d+$`, detail)
}
