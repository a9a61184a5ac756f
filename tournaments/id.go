package tournaments

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

// A battle's ID is a pairing and a seed, such as 3fa9c2d1e07b-17. IDs are not
// stored: they are computed from what decides a battle, so every store gives a
// battle the same one, and the computation must never change.
//
// Each team has two 48-bit hashes of the conditions, its name and its lineup: one
// for being listed first, and one for being listed second. The pairing is the
// first team's first hash XOR the second team's second hash. To look an ID up,
// each team of a stored league is tried as the first, which gives the hash that
// the second must have. That takes linear time, where trying every pair would
// take quadratic time.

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

// teamHash is what a team contributes to a pairing when it is listed first or second.
type teamHash struct{ asFirst, asSecond uint64 }

func hashTeam(conditions, name string, lineup []byte) teamHash {
	const spareBits = 64 - 4*pairingDigits
	sum := sha256.Sum256(fmt.Appendf(nil, "%x %x %x", conditions, name, lineup))
	return teamHash{binary.BigEndian.Uint64(sum[:]) >> spareBits, binary.BigEndian.Uint64(sum[8:]) >> spareBits}
}

// Battle returns the battle with an ID, from any league that the store has recorded.
// It does not check the whole file first: the ID vouches for what decides the
// battle, and [Battle.Replay] for its result.
func (s *Store) Battle(id string) (Battle, error) {
	wanted, err := parseID(id)
	if err != nil {
		return Battle{}, err
	}
	battle, found, err := s.findBattle(wanted)
	if found {
		return battle, nil
	}
	return Battle{}, cmp.Or(s.wrap(s.db.Check()), err, s.wrap(fmt.Errorf("there is no battle %s", id)))
}

func (s *Store) findBattle(id battleID) (battle Battle, found bool, _ error) {
	league, err := s.leagueOf(id)
	if err != nil || league == nil {
		return Battle{}, false, s.wrap(err)
	}
	stored, err := s.forLeagueUnchecked(*league)
	if err != nil {
		return Battle{}, false, err
	}
	err = stored.battles("", "", func(each Battle) bool {
		if each.ID == id.String() {
			battle, found = each, true
		}
		return true
	})
	return battle, found, err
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
		for _, conditions := range stored.AllConditions() {
			if two := findPairing(conditions, entries, id.pairing); two != nil {
				league, err := s.loadWith(database.League{Conditions: conditions, Seed: id.seed, Rounds: 1}, two)
				return &league, err
			}
		}
	}
	return nil, nil
}

// findPairing returns the two entries that make a pairing, in its order, or nil.
func findPairing(conditions string, entries []database.Entry, pairing uint64) []database.Entry {
	hashes := make([]teamHash, len(entries))
	bySecond := map[uint64]int{}
	for i, entry := range entries {
		hashes[i] = hashTeam(conditions, entry.Name, entry.Lineup)
		bySecond[hashes[i].asSecond] = i
	}
	for first := range entries {
		if second, found := bySecond[pairing^hashes[first].asFirst]; found && second != first {
			return []database.Entry{entries[first], entries[second]}
		}
	}
	return nil
}
