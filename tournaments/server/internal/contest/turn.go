package contest

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rw1g/rw1/tournaments"
)

const (
	pollWhilePlaying = 20 * time.Millisecond

	// A turn must record and load its league before it can play, and submissions cannot be
	// stored meanwhile. So that a stream of changes cannot fill the time with that, the next
	// turn does not begin until this one has had a few times as long again.
	playPerPreparation = 3
	leastPlay          = 200 * time.Millisecond // unless it finishes sooner
	mostPlay           = 10 * time.Second       // since a preparation may only have been waiting for a backup

	// Live stores its battles every second, and stops if that fails. So a turn that has
	// lasted this long shows that an earlier failure is over.
	provenAfter = 5 * time.Second
)

// playTurn is one table's turn at being played.
type playTurn struct {
	player *tournaments.Live
	league tournaments.League
	began  time.Time // with the preparation

	show        func(*tournaments.Results)
	mustGiveWay func() bool // to other battles
}

// play plays until the league is finished, or entries are to be frozen, or the turn has had
// its time and must give way.
func (r *runner) play(ctx context.Context, turn playTurn) (finished bool, _ error) {
	var hasHadItsTime atomic.Bool
	startClock := sync.OnceFunc(func() {
		share := min(playPerPreparation*time.Since(turn.began), mostPlay)
		r.nextTurn = time.Now().Add(share)
		time.AfterFunc(max(leastPlay, share), func() { hasHadItsTime.Store(true) })
	})
	turn.player.Jobs = r.config.Jobs
	turn.player.Slow = func(team tournaments.SlowTeam) { r.markSlow(turn.league.Name, team) }
	turn.player.Show = func(results *tournaments.Results) {
		turn.show(results)
		startClock()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	done := make(chan error)
	go func() { done <- turn.player.Play(ctx, r.store, turn.league) }()
	for poll := time.Tick(pollWhilePlaying); ; {
		select {
		case err := <-done:
			if errors.Is(err, context.Canceled) {
				return false, nil
			}
			return err == nil, err
		case now := <-poll:
			if now.Sub(turn.began) > provenAfter {
				r.playFailed.Store(false)
			}
			mayFreeze := len(r.freezeRequests) > 0 || r.isFinalDue(now) || r.State().isScheduled(now)
			if mayFreeze || hasHadItsTime.Load() && turn.mustGiveWay() {
				stop()
			}
		}
	}
}
