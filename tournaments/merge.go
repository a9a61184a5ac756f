package tournaments

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Merge adds the leagues and battles of other stores, and returns how many
// battles were new. If a battle has two different results, or on any other error,
// it adds nothing. No path may lead to this store itself.
func (s *Store) Merge(paths ...string) (added int64, _ error) {
	return s.merge(paths, func([]shardFile) error { return nil })
}

// MergeShards is [Store.Merge] for stores that should add up to whole leagues. It
// adds nothing if two of them hold different unfinished leagues of one name, and
// either stays unfinished. The error then says how they differ.
func (s *Store) MergeShards(paths ...string) (added int64, _ error) {
	return s.merge(paths, s.checkShards)
}

// shardFile is a store whose latest league is unfinished.
type shardFile struct {
	path     string
	leagueID string
}

func (s *Store) merge(paths []string, accept func([]shardFile) error) (added int64, _ error) {
	err := s.transact(func() error {
		var shards []shardFile
		for _, path := range paths {
			rounds, latest, err := s.mergeFile(path)
			if err != nil {
				return fmt.Errorf("nothing was merged: %w", err)
			}
			added += 2 * rounds
			if !latest.Complete() {
				shards = append(shards, shardFile{path, latest.ID})
			}
		}
		return accept(shards)
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func (s *Store) mergeFile(path string) (rounds int64, latest StoredLeague, _ error) {
	other, err := ReadStore(path)
	if err != nil {
		return 0, latest, err
	}
	defer other.Close()
	leagues, err := other.Leagues()
	if err != nil {
		return 0, latest, err
	}
	if len(leagues) > 0 {
		latest = leagues[0]
	}
	rounds, err = s.db.Merge(other.db)
	return rounds, latest, other.wrap(err)
}

// checkShards compares each shard with the first of the same name, once all are merged.
func (s *Store) checkShards(shards []shardFile) error {
	if len(shards) < 2 {
		return nil
	}
	leagues, err := s.leagues(anyLeague)
	if err != nil {
		return err
	}
	firstOfName := map[string]shardFile{}
	leagueOf := func(shard shardFile) StoredLeague {
		return leagues[slices.IndexFunc(leagues, func(l StoredLeague) bool { return l.ID == shard.leagueID })]
	}
	for _, shard := range shards {
		league := leagueOf(shard)
		first, seen := firstOfName[league.Name]
		if !seen {
			firstOfName[league.Name] = shard
			continue
		}
		if league.Complete() && leagueOf(first).Complete() {
			continue
		}
		differences, err := s.differences(leagueOf(first), league)
		if err != nil {
			return err
		}
		if differences != "" {
			return fmt.Errorf("nothing was merged: %s and %s are shards of different leagues: they differ in %s; "+
				"play the wrong one again, or merge them one at a time to keep both leagues", first.path, shard.path, differences)
		}
	}
	return nil
}

// Differences says in words what gives two stored leagues different battles. It
// is empty if they have the same ones.
func (s *Store) Differences(a, b StoredLeague) (string, error) {
	differences, err := s.differences(a, b)
	return differences, s.wrap(err)
}

func (s *Store) differences(a, b StoredLeague) (string, error) {
	if a.ID == b.ID {
		return "", nil
	}
	first, firstErr := s.load(a.row)
	second, secondErr := s.load(b.row)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return "", err
	}
	return strings.Join(first.differences(second), " and in "), nil
}
