package contest

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments"
)

const (
	pollWhileIdle = time.Second // the clock is polled, since a timer does not run while the machine sleeps
	retryAfter    = 5 * time.Second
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
	nextTurn     time.Time // the earliest that one may begin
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
	if err := r.keepTimes(time.Now()); err != nil {
		return true, err
	}
	table, officialOwed := r.owedOfficial()
	switch rest := time.Until(r.nextTurn); {
	case rest > 0:
		r.wait(ctx, min(rest, pollWhileIdle))
		return true, nil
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

func (r *runner) provisionalOwed() bool { return !sameRevision(r.finished, r.State()) }

func sameRevision(a, b *State) bool { return a != nil && a.Revision == b.Revision }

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
	if !sameRevision(r.recorded, state) {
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
	mustGiveWay := func() bool {
		_, officialOwed := r.owedOfficial()
		return officialOwed || !sameRevision(state, r.State())
	}
	finished, err := r.play(ctx, playTurn{&r.provisionalPlayer, league, start, show, mustGiveWay})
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
	show := func(results *tournaments.Results) {
		r.officials.shown.Store(results)
		table.Played = results.Battles
		r.officials.put(table)
	}
	finished, err := r.play(ctx, playTurn{&r.officialPlayer, r.official, start, show, r.provisionalOwed})
	if finished {
		r.config.Log.Info("an official table is complete", "table", table.Name, "battles", table.Battles)
	}
	return err
}
