package contest

import (
	"context"
	"fmt"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/database"
)

// freezeRequest is where Run sends its answer. It has room for one.
type freezeRequest chan freezeAnswer

type freezeAnswer struct {
	table Official
	err   error
}

// Freeze starts an official table of the teams as they are now, and returns once that
// is stored. It needs [Contest.Run].
func (c *Contest) Freeze(ctx context.Context) (Official, error) {
	request := make(freezeRequest, 1)
	select {
	case c.freezeRequests <- request:
	case <-ctx.Done():
		return Official{}, ctx.Err()
	}
	select {
	case answer := <-request:
		return answer.table, answer.err
	case <-ctx.Done():
		return Official{}, ctx.Err()
	}
}

func (r *runner) answer(request freezeRequest) {
	if latest := r.officials.latest(); !latest.Complete() && latest.hasEntriesOf(r.State()) {
		request <- freezeAnswer{err: refuse(Conflict, "%s has the same entries, and is still being played.", latest.Name)}
		return
	}
	table, err := r.freeze("on request")
	request <- freezeAnswer{table, err}
}

// freeze waits for the submissions that were in time, and only then draws the seed.
func (r *runner) freeze(occasion string) (Official, error) {
	r.freezing.Lock()
	defer r.freezing.Unlock()
	r.updating.Lock()
	defer r.updating.Unlock()
	number := r.officials.latest().Number + 1
	league := r.config.League
	league.Name, league.Teams = database.OfficialName(number), r.State().Teams()
	league.Conditions.Seed, league.FreshSeed = tournaments.DrawSeed(), true
	if len(league.Teams) < 2 {
		return Official{}, refuse(Conflict, "An official table needs at least two teams.")
	}
	frozen, err := r.store.Record(league)
	if err != nil {
		r.writeFailed.Store(true)
		return Official{}, fmt.Errorf("%w: %w", ErrNotStored, err)
	}
	league.Started = frozen
	r.official = league
	table := Official{Number: number, Name: league.Name, Frozen: frozen, Teams: len(league.Teams), Seed: league.Conditions.Seed, Battles: league.Battles()}
	r.officials.put(table)
	r.config.Log.Info("froze the entries", "table", table.Name, "occasion", occasion, "teams", table.Teams, "seed", table.Seed)
	return table, nil
}
