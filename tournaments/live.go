package tournaments

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/fair"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/slow"
)

// Live plays a league while people watch it, and then the next one with other teams,
// and so on. Unlike [League.Play], it shares its time fairly among the teams, from one
// league to the next, and gives the standings as they change. The final results are the
// same. It is not safe for concurrent use.
type Live struct {
	Jobs int // battles at a time; 0 for one on each core

	// Show is given the results so far: as play begins, then about twice a second, and
	// once all are played and stored. Only those last are complete. It may keep them,
	// and is never called twice at once.
	Show func(*Results)

	// Slow is as in [Options]. A team's times last from one league to the next, while its
	// name, its robots, the rules and the maps stay the same.
	Slow func(SlowTeam)

	usage fair.Usage
	meter slow.Meter
}

// Play plays what a store lacks of a league that [Store.Record] has recorded. The teams
// must be in the order of their entry. If the context is cancelled, it stops within a
// round, stores what it has played, and returns the context's error. A pair that cannot
// be played does not stop the others, and its error is returned at the end.
func (l *Live) Play(ctx context.Context, store *Store, league League) error {
	sorted := league.sorted()
	r := &liveRun{run: run{league: sorted, options: Options{Slow: l.Slow}, parts: newParts(sorted, Shard{})}}
	// In one transaction, the many queries cannot each be kept waiting by a server's other writes.
	if err := store.db.Transact(func() error { return r.resume(ctx, store) }); err != nil {
		return err
	}
	r.enqueue(&l.usage, league.Teams)

	showing, stopShowing := context.WithCancel(ctx)
	var shower sync.WaitGroup
	shower.Go(func() { r.showRepeatedly(showing, l.Show) })
	err := r.runTimed(ctx, &l.meter, parallel.Workers[worker](l.Jobs), r.work)
	stopShowing()
	shower.Wait()

	if err := cmp.Or(r.writer.commit(), err); err != nil {
		return err
	}
	l.Show(resultsOf(r.league, r.parts))
	return r.unplayable
}

// liveRun is a run that takes its tasks from a fair queue. The mutex guards it all.
type liveRun struct {
	run
	queue      *fair.Queue
	indexes    []int // in the sorted league, by the order of entry
	unplayable error
}

func (r *liveRun) enqueue(usage *fair.Usage, entered []Team) {
	var teams []fair.Team
	for _, team := range entered {
		index, _ := slices.BinarySearchFunc(r.league.Teams, team.Name, func(t Team, name string) int { return cmp.Compare(t.Name, name) })
		r.indexes = append(r.indexes, index)
		fingerprint := team.fingerprint()
		teams = append(teams, fair.Team{Name: team.Name, Lineup: string(fingerprint[:])})
	}
	r.queue = usage.NewQueue(teams, r.league.Rounds*len(r.parts), func(queued fair.Pair) (rounds int) {
		p := r.pairOf(queued)
		for _, part := range r.parts {
			rounds += int(part.results.between(p.a, p.b).Battles() / 2)
		}
		return rounds
	})
}

func (r *liveRun) pairOf(queued fair.Pair) pair {
	a, b := r.indexes[queued.Earlier], r.indexes[queued.Later]
	return pair{min(a, b), max(a, b)}
}

// turn is a task with the part that it is of, and the pair as the queue knows it.
type turn struct {
	task
	part   *part
	queued fair.Pair
}

func (r *liveRun) work(ctx context.Context, w *worker) error {
	var block record.Block
	for ctx.Err() == nil {
		t, ok := r.nextTurn()
		if !ok {
			return nil
		}
		start := time.Now()
		err := r.playTimed(ctx, w, t.part, t.task, &block)
		r.charge(t.queued, block.Played.Len(), time.Since(start))
		if err != nil && ctx.Err() == nil {
			r.giveUp(t.queued, err)
		}
		r.addResults(t.part.results, t.task, &block)
		if err := r.writer.add(t.part.index, t.task, &block); err != nil {
			return err
		}
		r.reportSlowIfDue(ctx, w)
	}
	return ctx.Err()
}

func (r *liveRun) nextTurn() (t turn, ok bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	t.queued, ok = r.queue.Next(func(queued fair.Pair, limit int) int {
		t.part, t.task = r.taskOf(r.pairOf(queued), limit)
		return t.slots.Len()
	})
	return t, ok
}

// taskOf takes from the map on which a pair has played least. The task is empty if the
// pair has no rounds left.
func (r *liveRun) taskOf(p pair, limit int) (*part, task) {
	byProgress := func(a, b *part) int { return cmp.Compare(a.schedule.progressOf(p), b.schedule.progressOf(p)) }
	for _, part := range slices.SortedStableFunc(slices.Values(r.parts), byProgress) {
		t, ok := part.schedule.nextOf(p, limit)
		if ok {
			return part, t
		}
	}
	return nil, task{}
}

func (r *liveRun) charge(queued fair.Pair, rounds int, elapsed time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.queue.Charge(queued, rounds, elapsed)
}

func (r *liveRun) giveUp(queued fair.Pair, cause error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.queue.Drop(queued)
	r.unplayable = cmp.Or(r.unplayable, cause)
}

// showRepeatedly leaves complete results for when they are stored. It pauses for longer
// in a league so large that ranking it would otherwise take much of the time.
func (r *liveRun) showRepeatedly(ctx context.Context, show func(*Results)) {
	const leastPause, pausePerWork = 500 * time.Millisecond, 10
	for {
		start := time.Now()
		parts, battles := r.copyParts()
		if battles == r.league.Battles() {
			return
		}
		show(resultsOf(r.league, parts))
		select {
		case <-ctx.Done():
			return
		case <-time.After(max(leastPause, pausePerWork*time.Since(start))):
		}
	}
}

// copyParts returns parts that have only their results so far, and how many battles those are.
func (r *liveRun) copyParts() (copies []*part, battles int64) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, p := range r.parts {
		results := newResults(p.results.League)
		results.add(p.results)
		copies = append(copies, &part{index: p.index, results: results})
		battles += results.Battles
	}
	return copies, battles
}
