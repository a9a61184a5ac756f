package slow

import (
	"cmp"
	"context"
	"runtime"
	"time"
)

const (
	briefTime  = time.Millisecond     // a wait within it cannot bring a battle near the floors
	yieldAfter = 5 * time.Millisecond // Go preempts a goroutine after 10 ms
)

// Stopwatch times the battles that one goroutine plays. What counts is the processor time of
// the thread, which stands still while the thread waits for a busy or suspended machine.
// That clock takes a system call, so a brief battle is timed by the elapsed time instead.
type Stopwatch struct {
	clocks  clocks
	fake    func(a, b string) time.Duration // nil outside tests
	lapped  time.Duration                   // the elapsed time at which this battle began
	read    time.Duration                   // and at which the thread's clock was last read
	yielded time.Duration                   // and at which the goroutine last yielded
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

// NewStopwatch keeps the calling goroutine on one thread during each battle, until [Stopwatch.Close].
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
	took := now - s.lapped
	if took >= briefTime {
		took = max(s.clocks.thread()-s.reading-(s.lapped-s.read), 0)
	}
	s.cost.Add(OfBattle(cmp.Or(s.fakeTime, took), turns))
	s.beginLap(now)
}

// beginLap sees to it that the thread's clock was read only a brief time before. Now and
// then it yields, since to preempt a goroutine that is locked to its thread takes two
// switches between threads.
func (s *Stopwatch) beginLap(now time.Duration) {
	if now-s.read >= briefTime {
		if now-s.yielded >= yieldAfter {
			runtime.UnlockOSThread()
			runtime.Gosched()
			runtime.LockOSThread()
			now = s.clocks.elapsed()
			s.yielded = now
		}
		s.read, s.reading = now, s.clocks.thread()
	}
	s.lapped = now
}

// Cost returns that of the battles since Start.
func (s *Stopwatch) Cost() Cost { return s.cost }
