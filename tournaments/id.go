package tournaments

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

const pairingDigits = 12 // hexadecimal

// battleID is a battle's ID, taken apart.
type battleID struct{ pairing, seed uint64 }

func (id battleID) String() string { return fmt.Sprintf("%0*x-%d", pairingDigits, id.pairing, id.seed) }

func parseID(text string) (battleID, error) {
	pairingText, seedText, _ := strings.Cut(text, "-")
	pairing, pairingErr := strconv.ParseUint(pairingText, 16, 64)
	seed, seedErr := strconv.ParseUint(seedText, 10, 64)
	if pairingErr != nil || seedErr != nil || len(pairingText) != pairingDigits {
		return battleID{}, fmt.Errorf("%.60q is not a battle's ID, which looks like 3fa9c2d1e07b-17", text)
	}
	return battleID{pairing, seed}, nil
}

// mark is what a team adds to an ID when it is listed first or second. A pairing
// is the exclusive or of two marks, so its teams are found without trying all pairs.
type mark struct{ first, second uint64 }

func markOf(conditions, name string, lineup []byte) mark {
	const spareBits = 64 - 4*pairingDigits
	sum := sha256.Sum256(fmt.Appendf(nil, "%x %x %x", conditions, name, lineup))
	return mark{binary.BigEndian.Uint64(sum[:]) >> spareBits, binary.BigEndian.Uint64(sum[8:]) >> spareBits}
}

// Battle returns the battle with an ID, from any league that the store has recorded.
func (s *Store) Battle(id string) (Battle, error) {
	wanted, err := parseID(id)
	if err != nil {
		return Battle{}, err
	}
	league, err := s.leagueOf(wanted)
	if err != nil {
		return Battle{}, s.wrap(err)
	}
	if league != nil {
		for battle, err := range s.Battles(*league, "", "") {
			if err != nil || battle.ID == wanted.String() {
				return battle, err
			}
		}
	}
	return Battle{}, s.wrap(fmt.Errorf("there is no battle %s", id))
}

// leagueOf returns a league of just the round that an ID belongs to, or nil.
func (s *Store) leagueOf(id battleID) (*League, error) {
	leagues, err := s.db.Leagues()
	if err != nil {
		return nil, err
	}
	for _, stored := range leagues {
		entries, err := s.db.Entries(stored)
		if err != nil {
			return nil, err
		}
		if two := findPairing(stored.Conditions, entries, id.pairing); two != nil {
			stored.Seed, stored.Rounds = id.seed, 1
			league, err := s.load(stored, two)
			return &league, err
		}
	}
	return nil, nil
}

func findPairing(conditions string, entries []database.Entry, pairing uint64) []database.Entry {
	marks := make([]mark, len(entries))
	bySecond := map[uint64]int{}
	for i, entry := range entries {
		marks[i] = markOf(conditions, entry.Name, entry.Lineup)
		bySecond[marks[i].second] = i
	}
	for first := range entries {
		if second, found := bySecond[pairing^marks[first].first]; found && second != first {
			return []database.Entry{entries[first], entries[second]}
		}
	}
	return nil
}
