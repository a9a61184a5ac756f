package tournaments

import (
	"crypto/rand"
	"encoding/binary"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

// DrawSeed returns a seed that nobody could know beforehand. As the rules say of
// any freshly chosen seed, it is below 2^32.
func DrawSeed() uint64 {
	var drawn [4]byte
	_, _ = rand.Read(drawn[:]) // which never fails
	return uint64(binary.LittleEndian.Uint32(drawn[:]))
}

// UnfinishedSeed returns the fresh seed of an unfinished league in the store that
// differs from this one in nothing else. No team can have been fitted to that
// seed, since none has changed since it was drawn.
func (s *Store) UnfinishedSeed(league League) (seed uint64, found bool, _ error) {
	leagues, err := s.leagues(func(row database.League) bool { return row.FreshSeed && row.Name == league.Name })
	if err != nil {
		return 0, false, s.wrap(err)
	}
	for _, stored := range leagues {
		if stored.Complete() {
			continue
		}
		unfinished, err := s.load(stored.row)
		if err != nil {
			return 0, false, s.wrap(err)
		}
		league.Conditions.Seed = stored.Seed
		if len(league.differences(unfinished)) == 0 {
			return stored.Seed, true, nil
		}
	}
	return 0, false, nil
}
