package fair

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const rounds = 100

// simulation is a league on one processor whose rounds take known times.
type simulation struct {
	usage  Usage
	teams  []Team
	played map[[2]string]int // by lineups
	slow   map[string]time.Duration
	now    time.Duration
}

// settled returns a league of teams that have played all their rounds.
func settled(teams int) *simulation {
	s := &simulation{played: map[[2]string]int{}, slow: map[string]time.Duration{}}
	for i := range teams {
		s.submit(fmt.Sprint("team ", i), 0)
	}
	s.playUntil(func() bool { return false })
	s.now = 0
	return s
}

func (s *simulation) submit(name string, roundTime time.Duration) {
	lineup := fmt.Sprint(name, " ", len(s.slow))
	s.slow[lineup] = roundTime
	s.teams = append(slices.DeleteFunc(s.teams, func(team Team) bool { return team.Name == name }), Team{name, lineup})
}

func (s *simulation) key(p Pair) [2]string {
	return [2]string{s.teams[p.Earlier].Lineup, s.teams[p.Later].Lineup}
}

func (s *simulation) playUntil(stop func() bool) {
	q := s.usage.NewQueue(s.teams, rounds, func(p Pair) int { return s.played[s.key(p)] })
	for !stop() {
		var taken int
		pair, ok := q.Next(func(p Pair, limit int) int {
			taken = min(limit, rounds-s.played[s.key(p)])
			return taken
		})
		if !ok {
			return
		}
		key := s.key(pair)
		elapsed := time.Duration(taken) * max(ordinaryRound/2, s.slow[key[0]], s.slow[key[1]])
		s.played[key] += taken
		s.now += elapsed
		q.Charge(pair, taken, elapsed)
	}
}

// isRanked reports whether a team has played everyone but one.
func (s *simulation) isRanked(name, except string) bool {
	for later := range s.teams {
		for earlier := range later {
			names := []string{s.teams[earlier].Name, s.teams[later].Name}
			if slices.Contains(names, name) && !slices.Contains(names, except) && s.played[s.key(Pair{earlier, later})] < rounds {
				return false
			}
		}
	}
	return true
}

// alone is how long one team's rounds take among 30.
const alone = 29 * rounds * ordinaryRound / 2

func TestEveryRoundIsPlayedOnce(t *testing.T) {
	s := settled(30)
	require.Len(t, s.played, 30*29/2)
	for _, played := range s.played {
		assert.Equal(t, rounds, played)
	}
	s.submit("team 7", 0)
	s.playUntil(func() bool { return false })
	assert.Equal(t, alone, s.now)
}

func TestASlowTeamDelaysOnlyItsOwnBattles(t *testing.T) {
	for _, order := range [][]string{{"team 1", "team 2"}, {"team 2", "team 1"}} {
		s := settled(30)
		for _, name := range order {
			s.submit(name, map[string]time.Duration{"team 1": time.Second}[name])
		}
		s.playUntil(func() bool { return s.isRanked("team 2", "team 1") })
		assert.Less(t, s.now, 4*alone, "its own rounds would take 48 minutes")
	}
}

func TestSubmittingAgainGainsNothing(t *testing.T) {
	for _, roundTime := range []time.Duration{0, time.Second} {
		s := settled(30)
		s.submit("team 2", 0)
		for !s.isRanked("team 2", "team 1") {
			s.submit("team 1", roundTime)
			until := s.now + 100*time.Millisecond
			s.playUntil(func() bool { return s.now >= until })
			require.Less(t, s.now, 4*alone)
		}
	}
}

func TestOrdinaryPairsAdvanceTogether(t *testing.T) {
	s := &simulation{played: map[[2]string]int{}, slow: map[string]time.Duration{}}
	for i := range 30 {
		s.submit(fmt.Sprint("team ", i), time.Duration(i%2)*ordinaryRound)
	}
	s.playUntil(func() bool { return s.now > 25*time.Second })
	require.Len(t, s.played, 30*29/2)
	for _, played := range s.played {
		assert.InDelta(t, 65, played, 30)
	}
}
