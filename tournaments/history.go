package tournaments

import (
	"iter"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

// MaxEarlier is the most leagues that [Store.Earlier] yields.
const MaxEarlier = 30

// Earlier yields the results of the latest finished leagues that were started
// before a stored one, oldest first. An error ends the list.
//
// With names or IDs, it takes only the leagues that have one of them. Without, it
// takes those that seem to be the same contest: they have the league's name, or
// at least half of the teams in each are in the other. A league with a name and
// one with none are never the same contest, and a [Provisional] one is no earlier table.
func (s *Store) Earlier(league League, names ...string) iter.Seq2[*Results, error] {
	return func(yield func(*Results, error) bool) {
		earlier, err := s.earlier(league, names)
		if err != nil {
			yield(nil, s.wrap(err))
			return
		}
		for _, stored := range slices.Backward(earlier) {
			loaded, err := s.load(stored.row)
			if err != nil {
				yield(nil, s.wrap(err))
				return
			}
			results, err := s.Results(loaded)
			if !yield(results, err) || err != nil {
				return
			}
		}
	}
}

func (s *Store) earlier(league League, names []string) ([]StoredLeague, error) {
	leagues, err := s.leagues(func(row database.League) bool { return time.UnixMicro(row.Started).Before(league.Started) })
	if err != nil {
		return nil, err
	}
	named, err := s.idsOf(names)
	if err != nil {
		return nil, err
	}
	leagues = slices.DeleteFunc(leagues, func(stored StoredLeague) bool {
		wanted := named[stored.ID] || len(names) == 0 && stored.isSameContest(league)
		return !wanted || !stored.Complete()
	})
	return leagues[:min(len(leagues), MaxEarlier)], nil
}

// idsOf returns the IDs of the leagues that some names or IDs stand for.
func (s *Store) idsOf(names []string) (map[string]bool, error) {
	rows, err := s.checkedRows()
	if err != nil {
		return nil, err
	}
	ids := map[string]bool{}
	for _, name := range names {
		selected, err := selectLeagues(rows, name)
		if err != nil {
			return nil, err
		}
		for _, row := range selected {
			ids[idOf(row)] = true
		}
	}
	return ids, nil
}

func (l StoredLeague) isSameContest(other League) bool {
	if (l.Name == "") != (other.Name == "") || l.Name == Provisional {
		return false
	}
	common := 0
	for _, team := range other.Teams {
		if _, found := slices.BinarySearch(l.Teams, team.Name); found {
			common++
		}
	}
	return l.Name != "" && l.Name == other.Name || 2*common >= max(len(l.Teams), len(other.Teams))
}
