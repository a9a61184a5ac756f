package contest

import (
	"context"
	"fmt"
	"time"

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
	if latest := r.officials.latest(); !latest.Complete() && !r.State().Revised.After(latest.Frozen) {
		request <- freezeAnswer{err: refuse(Conflict, "%s has the same entries, and is still being played.", latest.Name)}
		return
	}
	table, err := r.freeze("on request")
	request <- freezeAnswer{table, err}
}

// dueOccasion says why an official table is due, or returns "" if none is.
//
// The schedule passes over a time at which the entries are those of the last table, or
// that table is still being played, so that neither the file nor the work can pile up.
func (r *runner) dueOccasion(now time.Time) string {
	state, latest := r.State(), r.officials.latest()
	playable := state.CountTeams() > 1
	if state.PastDeadline(now) {
		if playable && !state.PastDeadline(latest.Frozen) {
			return "at the deadline"
		}
		return ""
	}
	if !state.Schedule.hasTimeIn(latest.Frozen, now) || !state.Schedule.hasTimeIn(r.passedOver, now) {
		return ""
	}
	if playable && latest.Complete() && state.Revised.After(latest.Frozen) {
		return "on schedule"
	}
	r.passedOver = now
	r.config.Log.Info("passed over a scheduled table", "teams", state.CountTeams(), "changed", state.Revised.After(latest.Frozen))
	return ""
}

// freeze waits for the submissions that were in time, and only then draws the seed.
func (r *runner) freeze(occasion string) (Official, error) {
	r.intake.Lock()
	defer r.intake.Unlock()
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
	table := Official{number, league.Name, frozen, len(league.Teams), league.Conditions.Seed, 0, league.Battles()}
	r.officials.put(table)
	r.config.Log.Info("froze the entries", "table", table.Name, "occasion", occasion, "teams", table.Teams, "seed", table.Seed)
	return table, nil
}
