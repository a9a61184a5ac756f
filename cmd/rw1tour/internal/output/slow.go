package output

import (
	"fmt"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

// SlowWarning names a slow team, and says what the organiser can do about it.
func SlowWarning(team tournaments.SlowTeam) string {
	return fmt.Sprintf("warning: the team %s is slow: %s\n"+
		"  Its battles have taken %s of the time so far, which does not affect the results.\n"+
		"  To finish sooner, leave the team out, or lower --rounds or --ticks.",
		cli.Printable(team.Team.Name), team.Cost(), cli.Percent(team.Share))
}
