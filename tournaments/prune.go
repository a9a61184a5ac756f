package tournaments

import "fmt"

// Prunable returns the leagues that pruning drops, latest first: those with one of
// some names or IDs, and those with no name, except the latest league of all.
func (s *Store) Prunable(drop ...string) ([]StoredLeague, error) {
	leagues, err := s.Leagues()
	if err != nil {
		return nil, err
	}
	dropped, err := s.idsOf(drop)
	if err != nil {
		return nil, s.wrap(err)
	}
	var prunable []StoredLeague
	keptOne := false
	for _, league := range leagues {
		if dropped[league.ID] || league.Name == "" && keptOne {
			prunable = append(prunable, league)
		} else {
			keptOne = true
		}
	}
	return prunable, nil
}

// Prune drops some leagues, and every battle and program that no other league needs,
// and then shrinks the file. It returns how many battles it dropped.
func (s *Store) Prune(leagues []StoredLeague) (battles int64, _ error) {
	err := s.transact(func() error {
		for _, league := range leagues {
			if err := s.db.DeleteLeague(league.row); err != nil {
				return err
			}
		}
		rounds, err := s.db.DeleteUnused()
		battles = 2 * rounds
		return err
	})
	if err != nil {
		return 0, err
	}
	if err := s.db.Shrink(); err != nil {
		return battles, s.wrap(fmt.Errorf("it was pruned, but the file could not be shrunk: %w", err))
	}
	return battles, nil
}
