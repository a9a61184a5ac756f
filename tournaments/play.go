package tournaments

import (
	"cmp"
	"context"
	"sync"

	"github.com/rw1g/rw1/tournaments/internal/record"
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
}

// Play plays the league, or a shard of it, and returns the results of that. If
// the context is cancelled, it stops within a round, stores what it has played,
// and returns the context's error.
func (l League) Play(ctx context.Context, options Options) (*Results, error) {
	if err := cmp.Or(l.Validate(), options.Shard.validate()); err != nil {
		return nil, err
	}
	l = l.sorted()
	players := newPlayers(l.Conditions, options.Jobs)
	r := &run{options: options, jobs: len(players), results: newResults(l), schedule: newSchedule(l, options.Shard)}
	if options.Store != nil {
		if err := r.resume(ctx, options.Store); err != nil {
			return nil, err
		}
	}
	r.total = 2*r.schedule.rounds() - r.results.Battles
	err := together(ctx, players, r.work)
	if r.saver != nil {
		err = cmp.Or(r.saver.commit(), err)
	}
	if err != nil {
		return nil, err
	}
	r.results.rank()
	return r.results, nil
}

// run is one call of Play. Its workers serve themselves under a lock: with tasks
// as short as two battles, waking a goroutine for each would cost several percent.
type run struct {
	options Options
	jobs    int
	total   int64  // battles to play
	saver   *saver // nil without a store

	mutex    sync.Mutex
	schedule *schedule
	results  *Results
}

func (r *run) resume(ctx context.Context, store *Store) error {
	league := r.results.League
	if err := store.transact(func() error { return store.record(league) }); err != nil {
		return err
	}
	ledger, err := store.ledger(league)
	if err != nil {
		return err
	}
	r.saver = newSaver(ledger)
	return ledger.recall(ctx, r.schedule, r.results)
}

func (r *run) work(ctx context.Context, p *player) error {
	var block record.Block
	for {
		t, ok := r.take()
		if !ok {
			return nil
		}
		err := r.play(ctx, p, t, &block)
		r.handIn(t, &block)
		if r.saver != nil {
			err = cmp.Or(r.saver.add(t, &block), err)
		}
		if err != nil {
			return err
		}
	}
}

// take returns shorter tasks as the end nears, so that the workers finish together.
func (r *run) take() (task, bool) {
	const tasksPerJob = 4
	r.mutex.Lock()
	defer r.mutex.Unlock()
	roundsLeft := (r.total - r.results.Played) / 2
	return r.schedule.next(int(min(record.BlockSize, 1+roundsLeft/int64(tasksPerJob*r.jobs))))
}

// play fills a block with as much of a task as it can before any error.
func (r *run) play(ctx context.Context, p *player, t task, block *record.Block) (err error) {
	league := &r.results.League
	firstSeed := league.blockNumber(t.block) * record.BlockSize
	block.Played = 0
	for slot := range t.slots.All() {
		if err := ctx.Err(); err != nil {
			return err
		}
		block.Rounds[slot], err = p.playRound(league.Teams[t.pair.a], league.Teams[t.pair.b], firstSeed+uint64(slot))
		if err != nil {
			return err
		}
		block.Played |= 1 << slot
	}
	return nil
}

func (r *run) handIn(t task, block *record.Block) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.results.addBlock(t.pair, block, block.Played)
	for slot := range block.Played.All() {
		round := &block.Rounds[slot]
		r.results.Played += 2
		r.results.Turns += int64(round[0].Turns) + int64(round[1].Turns)
	}
	if r.options.Progress != nil {
		r.options.Progress(r.results.Played, r.total)
	}
}
