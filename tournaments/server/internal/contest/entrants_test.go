//go:build !wasm

package contest

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
)

func TestNames(t *testing.T) {
	c, _ := start(t, newConfig(t))
	for typed, want := range map[string]string{
		"  Ann \t Lee\n": "Ann Lee", "Jose\u0301": "José", "Straße": "Straße", "Волк №1": "Волк №1", "<b>&\"'/": "<b>&\"'/", "🐺": "🐺",
	} {
		e, _, err := c.Join(typed, "owl")
		require.NoError(t, err, typed)
		assert.Equal(t, want, e.Name)
	}
	for _, twin := range []string{"ANN LEE", "ann\u00a0lee", "Ａnn Lee", "JOSÉ", "STRASSE", "вОЛК №1"} {
		_, _, err := c.Join(twin, "owl")
		requireRefusal(t, err, Conflict, "is taken")
	}
	for _, bad := range []string{"", " ", "a\x00", "a\x1b[2J", "Ann\u200b Lee", "\u202eeeL", "\u3164", "a\ufe0f", "\xff", strings.Repeat("я", MaxName+1)} {
		_, _, err := c.Join(bad, "owl")
		requireRefusal(t, err, Invalid, "The name")
	}
}

func TestJoining(t *testing.T) {
	config := newConfig(t)
	config.JoinCode, config.MaxEntrants = "Snowy-Owl", 2
	c, _ := start(t, config)
	for _, wrong := range []string{"", "snowy", "snowy-owl2"} {
		_, _, err := c.Join("Ann", wrong)
		require.ErrorIs(t, err, ErrWrongCode)
	}
	ann, token, err := c.Join("Ann", " snowy owl ")
	require.NoError(t, err)
	assert.Equal(t, ann, c.State().Holder(token))
	assert.Nil(t, c.State().Holder(""))

	require.NoError(t, c.SetOpen(false))
	_, _, err = c.Join("Bob", "SNOWYOWL")
	requireRefusal(t, err, Forbidden, "Entry is closed")
	_, _, err = c.Add("Bob")
	require.NoError(t, err)
	_, _, err = c.Add("Cy")
	requireRefusal(t, err, Forbidden, "limit of 2 entrants")
}

func TestVersionsKeepTheirScoresAndSurviveARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(t)
		c, stop := start(t, config)
		submit(t, c, "Bob", robot(5))
		assert.Equal(t, 1, submit(t, c, "Ann", robot(1)).Version)
		synctest.Wait()
		assert.Equal(t, 2, submit(t, c, "Ann", robot(9)).Version)
		synctest.Wait()
		refusal := submit(t, c, "Ann", Upload{"robot.rw1", []byte("ROBOT \"R\"\nSTART:\nJUMP\nEND\n")})
		assert.Equal(t, "The team is refused, and version 2 still plays.", refusal.Message)
		assert.Contains(t, refusal.Problems[0], "robot.rw1:3:1: error")
		assert.Equal(t, []string{"Ann", "Bob"}, ranking(c.Provisional().Results))

		assert.Equal(t, 1, submit(t, c, "Ann", robot(1)).Version, "the same upload is the same version")
		revision := c.State().Revision
		submit(t, c, "Ann", robot(1))
		assert.Equal(t, revision, c.State().Revision, "sending it again is no change")
		synctest.Wait()
		stop()
		c, _ = start(t, config)
		ann := c.State().named("Ann")
		assert.Equal(t, Result{Rank: 1, Teams: 2, Score: 1, Battles: 6}, ann.Version(2).Result)
		assert.Equal(t, Result{Rank: 2, Teams: 2, Score: 0, Battles: 6}, c.Provisional().ResultOf(ann))
		assert.True(t, c.Provisional().IsComplete(c.State()))
		upload, err := c.Upload(ann, 2)
		require.NoError(t, err)
		assert.Equal(t, robot(9), upload)
	})
}

func TestOnlyTheLatestVersionsAreStored(t *testing.T) {
	config := newConfig(t)
	c, _ := start(t, config)
	storedVersions := func() int {
		uploads, _ := c.records.Keys("upload/*")
		receipts, _ := c.records.Keys("receipt/*")
		assert.Len(t, receipts, len(uploads))
		return len(uploads)
	}
	for strength := range MaxVersions + 3 {
		submit(t, c, "Ann", robot(strength))
	}
	assert.Equal(t, MaxVersions, storedVersions())
	_, err := c.Upload(c.State().named("Ann"), 3)
	require.ErrorIs(t, err, ErrNoVersion)

	for strength := range StoredUploads + 1 {
		large := robot(strength)
		large.Data = append(large.Data, bytes.Repeat([]byte("\n"), config.MaxUpload-len(large.Data))...)
		require.True(t, submit(t, c, "Ann", large).Admitted)
	}
	assert.Equal(t, StoredUploads, storedVersions())

	require.NoError(t, c.Remove(c.State().named("Ann").ID))
	keys, _ := c.records.Keys("*")
	assert.Equal(t, []string{organiserKey, settingsKey}, keys)
}

func TestTheTableFollowsTheOrganiser(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := start(t, newConfig(t))
		submit(t, c, "Ann", robot(1))
		submit(t, c, "Bob", robot(5))
		ann, bob := c.State().named("Ann"), c.State().named("Bob")
		synctest.Wait()

		requireRefusal(t, c.Rename(ann.ID, "BOB"), Conflict, "taken")
		require.NoError(t, c.Rename(ann.ID, "ANN"))
		synctest.Wait()
		assert.Equal(t, []string{"Bob", "ANN"}, ranking(c.Provisional().Results))
		assert.Zero(t, c.Provisional().Played)

		require.NoError(t, c.AddBenchmarks([]string{"wolves"}))
		requireRefusal(t, c.AddBenchmarks([]string{"../walker"}), Conflict, "not a bundled team")
		require.NoError(t, c.Remove(bob.ID))
		synctest.Wait()
		assert.Equal(t, []string{"wolves", "ANN"}, ranking(c.Provisional().Results))
		_, err := c.Reissue(c.State().named("wolves").ID)
		requireRefusal(t, err, Invalid, "no link")

		// Each of these was signed in before the organiser acted.
		_, err = c.Reissue(ann.ID)
		require.NoError(t, err)
		for _, stale := range []*Entrant{ann, bob} {
			_, err = c.Submit(t.Context(), stale, loaderOf(robot(7)))
			assert.ErrorIs(t, err, ErrUnknownToken)
		}
	})
}

func TestNoTeamCanMakeTheLeagueUnplayable(t *testing.T) {
	config := newConfig(t)
	c, stop := start(t, config)
	require.NoError(t, c.AddBenchmarks([]string{"wolves"}))
	wolves := c.State().Teams()
	stop()

	field, err := arena.ParseMap("duel", "........\n........\n\nstart 0 0 east\nstart 7 1 west\n")
	require.NoError(t, err)
	config.League.Conditions.Field = field
	_, err = Open(config)
	require.ErrorContains(t, err, "wolves is entered, but a team of this size cannot meet another")

	config.Path += "2"
	c, _ = start(t, config)
	assert.True(t, submit(t, c, "Ann", robot(1)).Admitted)
	requireRefusal(t, c.change(func(d *draft) error { return c.putBenchmarks(d, wolves) }), Invalid, "cannot meet")
}

func TestBenchmarksOfTheConfigurationAreEnteredOnce(t *testing.T) {
	config := newConfig(t)
	c, stop := start(t, config)
	submit(t, c, "Ann", robot(1))
	robots := c.State().Teams()[0].Robots
	stop()

	config.League.Teams = []tournaments.Team{{Name: "teacher", Robots: robots}}
	for range 2 {
		c, stop = start(t, config)
		assert.Equal(t, []int{2, 2}, []int{len(c.State().Entrants), c.State().Revision})
		stop()
	}
	config.League.Teams[0].Name = "ann"
	c, _ = start(t, config)
	assert.False(t, c.State().named("ann").IsBenchmark(), "an entrant with its name keeps it out, and does not stop the server")
}
