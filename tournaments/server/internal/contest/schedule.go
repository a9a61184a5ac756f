package contest

import "time"

// Schedule is a time, and every time at some interval after it. First moves on as each
// time is dealt with.
type Schedule struct {
	First time.Time     `json:"first"`
	Every time.Duration `json:"every"`
}

// Next returns the schedule's first time after another, or the zero time if it has none.
func (s Schedule) Next(after time.Time) time.Time {
	if s.Every <= 0 {
		return time.Time{}
	}
	if after.Before(s.First) {
		return s.First
	}
	return s.First.Add((after.Sub(s.First)/s.Every + 1) * s.Every)
}

// isScheduled reports whether a time of the schedule has come.
func (s *Settings) isScheduled(now time.Time) bool {
	return s.Schedule.Every > 0 && !now.Before(s.Schedule.First) && !s.PastDeadline(now)
}

// isFinalDue reports whether the deadline has come, and has yet to have its table.
func (c *Contest) isFinalDue(now time.Time) bool {
	state := c.State()
	return state.PastDeadline(now) && !state.PastDeadline(c.officials.latest().Frozen) && state.CountTeams() > 1
}

// keepTimes freezes a table if one is due.
//
// It passes over a time of the schedule if the entries are those of the last table, or
// that table is still being played, so that neither the file nor the work can pile up.
// For the same reason, a crash before the schedule has moved on makes no second table.
func (r *runner) keepTimes(now time.Time) error {
	if r.isFinalDue(now) {
		_, err := r.freeze("at the deadline")
		return err
	}
	state, latest := r.State(), r.officials.latest()
	switch {
	case !state.isScheduled(now):
		return nil
	case state.CountTeams() < 2 || !latest.Complete() || latest.hasEntriesOf(state):
		r.config.Log.Info("passed over a scheduled table", "teams", state.CountTeams(), "unchanged", latest.hasEntriesOf(state))
	default:
		if _, err := r.freeze("on schedule"); err != nil {
			return err
		}
	}
	return r.change(func(d *draft) error {
		d.Schedule.First = d.Schedule.Next(now)
		return nil
	})
}
