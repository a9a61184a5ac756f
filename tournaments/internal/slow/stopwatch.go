package slow

import (
	"cmp"
	"context"
	"runtime"
	"time"
)

// briefTime is too short for a wait within it to bring a battle near the floors.
const briefTime = time.Millisecond

// Stopwatch times the battles that one goroutine plays. What counts is the processor time of
// the thread, which stands still while the thread waits for a busy or suspended machine.
// That clock takes a system call, so a brief battle is timed by the elapsed time instead.
type Stopwatch struct {
	clocks  clocks
	fake    func(a, b string) time.Duration // nil outside tests
	lapped  time.Duration                   // the elapsed time at which this battle began
	read    time.Duration                   // and at which the thread's clock was last read
	reading time.Duration

	fakeTime time.Duration
	cost     Cost
}

type clocks struct{ elapsed, thread func() time.Duration }

type fakeKey struct{}

// WithFakeTimes is for tests. Under the context that it returns, each battle of two teams
// seems to take what battle says.
func WithFakeTimes(ctx context.Context, battle func(a, b string) time.Duration) context.Context {
	return context.WithValue(ctx, fakeKey{}, battle)
}

// NewStopwatch keeps the calling goroutine on its thread until [Stopwatch.Close].
func NewStopwatch(ctx context.Context) *Stopwatch {
	runtime.LockOSThread()
	start := time.Now()
	s := &Stopwatch{clocks: clocks{func() time.Duration { return time.Since(start) }, threadTime}, reading: threadTime()}
	s.fake, _ = ctx.Value(fakeKey{}).(func(a, b string) time.Duration)
	return s
}

// Close lets the goroutine leave its thread.
func (s *Stopwatch) Close() { runtime.UnlockOSThread() }

// Start begins to time the battles of two teams.
func (s *Stopwatch) Start(a, b string) {
	s.cost = Cost{}
	if s.fake != nil {
		s.fakeTime = s.fake(a, b)
	}
	s.beginLap(s.clocks.elapsed())
}

// Lap counts a battle that has just ended.
func (s *Stopwatch) Lap(turns int64) {
	now := s.clocks.elapsed()
	took, lead, earlier := now-s.lapped, s.lapped-s.read, s.reading
	s.beginLap(now)
	if took >= briefTime {
		took = max(s.reading-earlier-lead, 0)
	}
	s.cost.Add(OfBattle(cmp.Or(s.fakeTime, took), turns))
}

// beginLap sees to it that the thread's clock was read only a brief time before.
func (s *Stopwatch) beginLap(now time.Duration) {
	s.lapped = now
	if now-s.read >= briefTime {
		s.read, s.reading = now, s.clocks.thread()
	}
}

// Cost returns that of the battles since Start.
func (s *Stopwatch) Cost() Cost { return s.cost }
