//go:build !wasm

package contest

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/summary"
)

func newConfig(t *testing.T) Config {
	rules := arena.DefaultRules()
	rules.Ticks = 100
	return Config{
		Path:   filepath.Join(t.TempDir(), "contest.db"),
		League: tournaments.League{Conditions: arena.Setup{Rules: rules, Seed: 1}, Rounds: 3},
		Intake: &admit.Reader{Loader: new(load.Loader)}, JoinCode: "owl", MaxEntrants: 10, MaxUpload: 10_000,
		Log: slog.New(slog.DiscardHandler),
	}
}

// start opens and runs a contest until stop is called, or the test ends.
func start(t *testing.T, config Config) (_ *Contest, stop func()) {
	c, err := Open(config)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var runner sync.WaitGroup
	runner.Go(func() { c.Run(ctx) })
	stop = sync.OnceFunc(func() {
		cancel()
		runner.Wait()
		require.NoError(t, c.Close())
	})
	t.Cleanup(stop)
	return c, stop
}

// robot returns one that beats all of a lower strength, by spending its energy more slowly.
func robot(strength int) Upload {
	source := fmt.Sprintf("ROBOT \"R\"\nAUTHOR \"A\"\nSTART:\nA = A + 1\nIF A < %d : START\nSPEND:\nRADAR 6\nGOTO SPEND\nEND\n", strength)
	return Upload{"robot.rw1", []byte(source)}
}

func loaderOf(upload Upload) func() (Upload, error) {
	return func() (Upload, error) { return upload, nil }
}

func submit(t *testing.T, c *Contest, name string, upload Upload) summary.Submission {
	t.Helper()
	if c.State().named(name) == nil {
		_, _, err := c.Join(name, "owl")
		require.NoError(t, err)
	}
	submission, err := c.Submit(t.Context(), c.State().named(name), loaderOf(upload))
	require.NoError(t, err)
	return submission
}

func ranking(results *tournaments.Results) (names []string) {
	for _, s := range results.Standings {
		names = append(names, s.Team.Name)
	}
	return names
}

func requireRefusal(t *testing.T, err error, reason Reason, text string) {
	t.Helper()
	var refusal *Refusal
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, reason, refusal.Reason)
	require.Contains(t, refusal.Message, text)
}
