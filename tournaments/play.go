package tournaments

import (
	"cmp"
	"context"
	"sync"

	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/slow"
)

// Options say how a league is played. The zero Options play all of it on every
// core and store nothing.
type Options struct {
	Jobs  int // battles at a time; 0 for one on each core
	Shard Shard

	// Store, unless nil, records the league, supplies the battles that it has,
	// and gets the others about once a second. It must come from [OpenStore].
	Store *Store

	// Progress, unless nil, is told how many of the battles that this run has to
	// play are done. It is called often, and never twice at once.
	Progress func(played, total int64)

	// Slow, unless nil, has the battles timed, and is told once of each team that proves
	// to be slow. It is never called twice at once, or at once with Progress.
	Slow func(SlowTeam)
}

// Play plays the league, or a shard of it, and returns the results of that. If
// the context is cancelled, it stops within a round, stores what it has played,
// and returns the context's error.
func (l League) Play(ctx context.Context, options Options) (*Results, error) {
	if err := cmp.Or(l.Validate(), options.Shard.validate()); err != nil {
		return nil, err
	}
	l = l.sorted()
	workers := parallel.Workers[worker](options.Jobs)
	r := &run{league: l, options: options, jobs: len(workers), parts: newParts(l, options.Shard)}
	if options.Store != nil {
		if err := options.Store.db.CheckNotOfficial(l.Name); err != nil {
			return nil, options.Store.wrap(err)
		}
		started, err := options.Store.Record(l)
		if err != nil {
			return nil, err
		}
		r.league.Started = started
		if err := r.resume(ctx, options.Store); err != nil {
			return nil, err
		}
	}
	for _, p := range r.parts {
		r.total += 2*p.schedule.rounds() - p.results.Battles
	}
	err := r.runTimed(ctx, new(slow.Meter), workers, r.work)
	if r.writer != nil {
		err = cmp.Or(r.writer.commit(), err)
	}
	if err != nil {
		return nil, err
	}
	return resultsOf(r.league, r.parts), nil
}

// run is the state of one call of Play. Each worker repeatedly takes a task from
// the schedule, plays it, adds it to the results and queues it for the store.
// Results are sums of integers, so the order in which tasks end does not matter.
//
// Workers take tasks under a mutex, not from a channel: with tasks as short as two
// battles, waking a dispatching goroutine for each would cost several percent.
type run struct {
	league  League
	options Options
	jobs    int
	total   int64        // battles to play
	writer  *batchWriter // nil without a store

	mutex    sync.Mutex
	parts    []*part
	nextPart int
	played   int64
	meter    *slow.Meter // nil unless the battles are timed

	isReviewing bool // a worker is in the meter's Review
}

// resume loads the rounds that a store has already, and prepares to add the others.
func (r *run) resume(ctx context.Context, store *Store) error {
	stored, err := store.forLeague(r.league)
	if err != nil {
		return err
	}
	r.writer = newBatchWriter(stored)
	return stored.loadResults(ctx, r.parts)
}

func (r *run) work(ctx context.Context, w *worker) error {
	var block record.Block
	for {
		p, t, ok := r.nextTask()
		if !ok {
			return nil
		}
		err := r.playTimed(ctx, w, p, t, &block)
		r.addResults(p.results, t, &block)
		if r.writer != nil {
			err = cmp.Or(r.writer.add(p.index, t, &block), err)
		}
		if err != nil {
			return err
		}
		r.reportSlowIfDue(ctx, w)
	}
}

// nextTask takes from the parts in turn, so that an interrupted league has played
// about equally on every map. It returns shorter tasks as the end nears, so that the
// workers finish together.
func (r *run) nextTask() (_ *part, _ task, ok bool) {
	const tasksPerJob = 4
	r.mutex.Lock()
	defer r.mutex.Unlock()
	roundsLeft := (r.total - r.played) / 2
	limit := int(min(record.BlockSize, 1+roundsLeft/int64(tasksPerJob*r.jobs)))
	for range r.parts {
		p := r.parts[r.nextPart]
		r.nextPart = (r.nextPart + 1) % len(r.parts)
		t, ok := p.schedule.next(limit)
		if ok {
			return p, t, true
		}
	}
	return nil, task{}, false
}

// playTask fills a block with as much of a task as it can before any error.
func (w *worker) playTask(ctx context.Context, league *League, t task, block *record.Block) (err error) {
	firstSeed := league.blockNumber(t.block) * record.BlockSize
	block.Played = 0
	for slot := range t.slots.All() {
		if err := ctx.Err(); err != nil {
			return err
		}
		block.Rounds[slot], err = w.playRound(&league.Conditions, league.Teams[t.pair.a], league.Teams[t.pair.b], firstSeed+uint64(slot))
		if err != nil {
			return err
		}
		block.Played |= 1 << slot
	}
	return nil
}

// addResults counts a played block and reports the progress.
func (r *run) addResults(results *Results, t task, block *record.Block) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	results.addBlock(t.pair, block, block.Played)
	for slot := range block.Played.All() {
		round := &block.Rounds[slot]
		r.played += 2
		results.Played += 2
		results.Turns += int64(round[0].Turns) + int64(round[1].Turns)
	}
	if r.options.Progress != nil {
		r.options.Progress(r.played, r.total)
	}
}
