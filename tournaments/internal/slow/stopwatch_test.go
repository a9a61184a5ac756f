package slow

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAStopwatchLeavesOutWaits(t *testing.T) {
	var elapsed, used time.Duration
	readings := 0
	s := Stopwatch{clocks: clocks{
		elapsed: func() time.Duration { return elapsed },
		thread: func() time.Duration {
			readings++
			return used
		},
	}}
	pass := func(work, wait time.Duration) {
		elapsed += work + wait
		used += work
	}
	battles := func(count int, work, wait time.Duration) Cost {
		s.Start("a", "b")
		for range count {
			pass(work, wait)
			s.Lap(10)
		}
		return s.Cost()
	}

	assert.Equal(t, Cost{time: 10500 * time.Microsecond, battles: 105, turns: 1050}, battles(105, ms/10, 0))
	assert.Equal(t, 10, readings, "once a millisecond")
	assert.Equal(t, Cost{time: 6 * ms, battles: 2, turns: 20}, battles(2, 3*ms, time.Hour))
	pass(50*ms, 0) // such as storing the results
	assert.Equal(t, Cost{time: 14 * ms, battles: 2, costly: 2, turns: 20}, battles(2, 7*ms, 20*ms))
}

func BenchmarkLap(b *testing.B) {
	stopwatch := NewStopwatch(b.Context())
	defer stopwatch.Close()
	for b.Loop() {
		stopwatch.Lap(1)
	}
}
