//go:build !wasm

package contest

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
)

func TestAReplacedSlowTeamMattersOnlyToAnOfficialTable(t *testing.T) {
	var logged strings.Builder
	config := newConfig(t)
	config.Log = slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelWarn}))
	c, err := Open(config)
	require.NoError(t, err)
	defer c.Close()
	submit(t, c, "Ann", robot(1))
	replaced := tournaments.SlowTeam{Team: c.State().Teams()[0]}
	submit(t, c, "Ann", robot(2))

	c.markSlow(tournaments.Provisional, replaced)
	assert.Empty(t, logged.String())
	c.markSlow("Official 1", replaced)
	assert.Regexp(t, `msg="a team is slow" table="Official 1" .* name=Ann advice="it is no longer entered`, logged.String())
	assert.Empty(t, c.Slowness(c.State().named("Ann")))
}
