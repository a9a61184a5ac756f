package replay_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
)

func TestSeekingEqualsPlaying(t *testing.T) {
	recorded := sample(t, "v1-five-a-side.rw1r")
	battle, err := arena.New(recorded.Setup())
	require.NoError(t, err)
	hashes, results := []uint64{battle.Hash()}, []arena.Result{battle.Result()}
	for !battle.Over() {
		battle.Step()
		hashes = append(hashes, battle.Hash())
		results = append(results, battle.Result())
	}

	cursor, err := replay.NewCursor(recorded)
	require.NoError(t, err)
	for _, tick := range append(rand.New(rand.NewPCG(1, 1)).Perm(len(hashes)), 10000, 0, 1, 63, 64, 65, 64, 63) {
		cursor.Seek(tick)
		require.Equal(t, hashes[tick], cursor.Battle().Hash(), "tick %d", tick)
		require.Equal(t, results[tick], cursor.Battle().Result(), "tick %d", tick)
	}
}

func TestCursorStaysInTheBattle(t *testing.T) {
	cursor, err := replay.NewCursor(sample(t, "v1-map.rw1r"))
	require.NoError(t, err)
	cursor.Seek(1 << 30)
	cursor.Step(func(arena.Event) { t.Error("an event after the end") })
	assert.Equal(t, 54, cursor.Battle().Tick())

	fork := cursor.Fork()
	fork.Seek(-5)
	assert.Equal(t, 0, fork.Battle().Tick())
	assert.Equal(t, 54, cursor.Battle().Tick())
}

// BenchmarkSeek seeks backwards to every tick of a 10000-tick five-a-side, so
// that each seek starts from a checkpoint. The worst is the slowest of them all.
func BenchmarkSeek(b *testing.B) {
	cursor, err := replay.NewCursor(sample(b, "v1-five-a-side.rw1r"))
	require.NoError(b, err)
	var times []time.Duration
	for b.Loop() {
		for tick := 10000; tick >= 0; tick-- {
			start := time.Now()
			cursor.Seek(tick)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/seek")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms/seek")
}
