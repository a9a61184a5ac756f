package tournaments

import "time"

// Provisional is the name of a league whose teams keep changing. A store keeps only the
// latest one; see [Store.Record].
const Provisional = "Provisional"

// Record makes a league the latest in the store without playing it, and returns its
// starting time. [League.Play] does so by itself, but [Live.Play] does not.
//
// A league that is named [Provisional] replaces the earlier ones of that name, and the
// battles that only they need are dropped. With fewer than two teams, nothing takes
// their place.
func (s *Store) Record(league League) (started time.Time, _ error) {
	isProvisional := league.Name == Provisional
	if isProvisional && len(league.Teams) < 2 {
		return time.Time{}, s.transact(func() error { return s.discardProvisional(time.Time{}) })
	}
	if err := league.Validate(); err != nil {
		return time.Time{}, err
	}
	err := s.transact(func() (err error) {
		started, err = s.putLeague(league.sorted())
		if err == nil && isProvisional {
			err = s.discardProvisional(started)
		}
		return err
	})
	return started, err
}

// discardProvisional keeps only the provisional league with a starting time.
func (s *Store) discardProvisional(kept time.Time) error {
	rows, err := s.db.Leagues()
	for i := 0; err == nil && i < len(rows); i++ {
		if rows[i].Name == Provisional && rows[i].Started != kept.UnixMicro() {
			err = s.db.Discard(rows[i])
		}
	}
	return err
}
