package contest

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rw1g/rw1/tournaments"
)

const (
	pollWhilePlaying = 20 * time.Millisecond
	pollWhileIdle    = time.Second // the clock is polled, since a timer does not run while the machine sleeps
	retryAfter       = 5 * time.Second
)

// runner is the state of [Contest.Run]. It plays one table at a time, the provisional one
// and the latest unfinished official one in turn. It leaves a table when other work is
// waiting, and comes back to what the store has of it.
type runner struct {
	*Contest

	provisionalPlayer, officialPlayer tournaments.Live

	recorded     *State // whose teams are the stored provisional league
	finished     *State // whose provisional league is all played
	official     tournaments.League
	officialNext bool
	passedOver   time.Time // the latest time at which a scheduled table was not wanted
}

// Run plays the contest's battles until the context ends, and stores what it has played.
// After an error, such as a full disk, it waits and tries again.
func (c *Contest) Run(ctx context.Context) {
	var watcher sync.WaitGroup
	watcher.Go(func() { c.watchDisk(ctx) })
	defer watcher.Wait()
	r := &runner{Contest: c}
	for ctx.Err() == nil {
		worked, err := r.step(ctx)
		c.playFailed.Store(err != nil)
		switch {
		case err != nil:
			c.config.Log.Error("cannot play", "error", err)
			r.wait(ctx, retryAfter)
		case !worked:
			r.wait(ctx, pollWhileIdle)
		}
	}
}

// watchDisk has a goroutine of its own, since one step of play can last for hours.
func (c *Contest) watchDisk(ctx context.Context) {
	for poll := time.Tick(pollWhileIdle); ; {
		select {
		case <-ctx.Done():
			return
		case <-poll:
			c.retryWriting()
		}
	}
}

func (r *runner) wait(ctx context.Context, most time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(most):
	case <-r.changed:
	case request := <-r.freezeRequests:
		r.answer(request)
	}
}

func (r *runner) step(ctx context.Context) (worked bool, _ error) {
	if len(r.freezeRequests) > 0 {
		r.answer(<-r.freezeRequests)
	}
	if occasion := r.dueOccasion(time.Now()); occasion != "" {
		if _, err := r.freeze(occasion); err != nil {
			return true, err
		}
	}
	table, officialOwed := r.owedOfficial()
	switch {
	case officialOwed && (r.officialNext || !r.provisionalOwed()):
		r.officialNext = false
		return true, r.playOfficial(ctx, table)
	case r.provisionalOwed():
		r.officialNext = true
		return true, r.playProvisional(ctx)
	}
	r.official = tournaments.League{}
	return false, nil
}

func (r *runner) provisionalOwed() bool { return !sameTeams(r.finished, r.State()) }

func sameTeams(a, b *State) bool { return a != nil && a.Revision == b.Revision }

func (r *runner) owedOfficial() (_ Official, found bool) {
	for _, table := range slices.Backward(r.Officials()) {
		if !table.Complete() {
			return table, true
		}
	}
	return Official{}, false
}

func (r *runner) playProvisional(ctx context.Context) error {
	start, state := time.Now(), r.State()
	league := r.provisionalLeague(state)
	if !sameTeams(r.recorded, state) {
		if _, err := r.store.Record(league); err != nil {
			return err
		}
		r.recorded = state
	}
	show := func(results *tournaments.Results) { r.provisional.Store(&Table{results, state}) }
	if len(league.Teams) < 2 {
		show(resultsWithoutBattles(league))
		r.finished = state
		return nil
	}
	finished, err := r.play(ctx, &r.provisionalPlayer, league, show, start, func() bool {
		_, officialOwed := r.owedOfficial()
		return officialOwed || !sameTeams(state, r.State())
	})
	if finished {
		r.finished = state
		r.config.Log.Info("the provisional table is complete", "teams", len(league.Teams), "battles", league.Battles())
	}
	return err
}

func (r *runner) playOfficial(ctx context.Context, table Official) (err error) {
	start := time.Now()
	if r.official.Name != table.Name {
		r.official, err = r.store.FindLeague(table.Name)
		if err != nil {
			return err
		}
	}
	finished, err := r.play(ctx, &r.officialPlayer, r.official, func(results *tournaments.Results) {
		r.officials.shown.Store(results)
		table.Played = results.Battles
		r.officials.put(table)
	}, start, r.provisionalOwed)
	if finished {
		r.config.Log.Info("an official table is complete", "table", table.Name, "battles", table.Battles)
	}
	return err
}

// play plays a league until it is finished, or entries are to be frozen, or otherWork
// reports that some is waiting. For that it does not stop before it has played a few
// times as long as it took to get ready, so that changes cannot keep it from playing.
func (r *runner) play(ctx context.Context, player *tournaments.Live, league tournaments.League, show func(*tournaments.Results),
	start time.Time, otherWork func() bool,
) (finished bool, _ error) {
	const leastPlay, playPerPreparation = 200 * time.Millisecond, 3
	var mayStop atomic.Bool
	ready := sync.OnceFunc(func() {
		time.AfterFunc(max(leastPlay, playPerPreparation*time.Since(start)), func() { mayStop.Store(true) })
	})
	player.Jobs = r.config.Jobs
	player.Show = func(results *tournaments.Results) {
		show(results)
		ready()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	done := make(chan error)
	go func() { done <- player.Play(ctx, r.store, league) }()
	for poll := time.Tick(pollWhilePlaying); ; {
		select {
		case err := <-done:
			if errors.Is(err, context.Canceled) {
				return false, nil
			}
			return err == nil, err
		case now := <-poll:
			if now.Sub(start) > retryAfter {
				r.playFailed.Store(false) // some commits have succeeded by now
			}
			if len(r.freezeRequests) > 0 || r.dueOccasion(now) != "" || mayStop.Load() && otherWork() {
				stop()
			}
		}
	}
}
