package output

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/tournaments"
)

func TestASlowTeamsNameStaysText(t *testing.T) {
	team := tournaments.SlowTeam{
		Team: tournaments.Team{Name: "%d\x1b[2J\nsnail"}, Battle: 41 * time.Millisecond, Usual: 180 * time.Microsecond, Share: 0.9864,
	}
	assert.Equal(t, `warning: the team %d\x1b[2J\nsnail is slow: a battle takes 41 ms, against the usual 0.18 ms
  Its battles have taken 98.6% of the time so far, which does not affect the results.
  To finish sooner, leave the team out, or lower --rounds or --ticks.`, SlowWarning(team))
}
