package tournaments

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// player plays one battle after another in the same memory.
type player struct {
	setup  arena.Setup
	battle arena.Battle
}

// newPlayers returns a player for each job, or for each core if jobs is 0.
func newPlayers(conditions arena.Setup, jobs int) []*player {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	conditions.Robots = nil
	conditions.Rules.Groups = true
	players := make([]*player, jobs)
	for i := range players {
		players[i] = &player{setup: conditions}
	}
	return players
}

// playRound plays the two battles of a and b on a seed.
func (p *player) playRound(a, b Team, seed uint64) (round record.Round, err error) {
	p.setup.Seed = seed
	for i := range round {
		p.setup.Robots = lineUp(p.setup.Robots[:0], a, b)
		if err := p.battle.Reset(p.setup); err != nil {
			return round, fmt.Errorf("%s against %s with seed %d: %w", a.Name, b.Name, seed, err)
		}
		p.battle.Run()
		round[i] = record.Of(&p.battle)
		a, b = b, a
	}
	return round, nil
}

// together gives each player a goroutine. The first error cancels the others.
func together(ctx context.Context, players []*player, work func(context.Context, *player) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, p := range players {
		group.Go(func() error { return work(ctx, p) })
	}
	return group.Wait()
}
