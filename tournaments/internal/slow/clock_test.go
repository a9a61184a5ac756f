//go:build (linux || darwin || freebsd || windows) && !race

package slow

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheThreadsClockRuns(t *testing.T) {
	defer NewStopwatch(t.Context()).Close()
	start, giveUp := threadTime(), time.Now().Add(time.Minute)
	for threadTime() <= start {
		require.True(t, time.Now().Before(giveUp), "the clock stands still")
	}
}
