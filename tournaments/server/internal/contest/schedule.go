package contest

import "time"

// Schedule is a time, and every time at some interval after it.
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

// hasTimeIn reports whether the schedule has a time after one, and no later than another.
func (s Schedule) hasTimeIn(after, until time.Time) bool {
	next := s.Next(after)
	return !next.IsZero() && !next.After(until)
}
