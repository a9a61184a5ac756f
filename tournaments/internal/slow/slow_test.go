package slow

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	ms        = time.Millisecond
	longTurns = 100_000 // of ten robots that are drawn
)

var (
	usualBattle = OfBattle(200*time.Microsecond, 4000)
	drawnBattle = OfBattle(3*ms, longTurns)
	slowBattle  = OfBattle(10*ms, longTurns)
)

// league is a simulated one, whose battles cost what a function says.
type league struct {
	teams, maps, rounds int
	battle              func(Pairing) Cost
	plays               func(Pairing) bool // nil for all

	meter    Meter
	findings []Finding
	early    int // of the findings, how many came before the end
	controls int
}

func keys(count int) (keys []string) {
	for i := range count {
		keys = append(keys, fmt.Sprint(i))
	}
	return keys
}

func (p Pairing) has(teams ...int) bool {
	return slices.Contains(teams, p.A) || slices.Contains(teams, p.B)
}

func (p Pairing) isAmong(teams ...int) bool {
	return slices.Contains(teams, p.A) && slices.Contains(teams, p.B)
}

// costIf returns battles that are usual unless their pairing matches.
func costIf(cost Cost, matches func(Pairing, ...int) bool, teams ...int) func(Pairing) Cost {
	return func(p Pairing) Cost {
		if matches(p, teams...) {
			return cost
		}
		return usualBattle
	}
}

func slowTeams(teams ...int) func(Pairing) Cost { return costIf(slowBattle, Pairing.has, teams...) }

func (l *league) costOf(p Pairing, rounds int) (cost Cost) {
	for range 2 * rounds {
		cost.Add(l.battle(p))
	}
	return cost
}

func (l *league) review(isOver bool) {
	l.findings = append(l.findings, l.meter.Review(context.Background(), isOver, func(p Pairing) Cost {
		l.controls++
		return l.costOf(p, 1)
	})...)
}

// play goes through the pairs as a run does, and returns the slow teams in order.
func (l *league) play() (slow []int) {
	l.meter.SetLeague(keys(l.teams), keys(max(l.maps, 1)))
	for b := range l.teams {
		for a := range b {
			for onMap := range max(l.maps, 1) {
				if p := (Pairing{a, b, onMap}); l.plays == nil || l.plays(p) {
					l.meter.Add(p, l.costOf(p, l.rounds))
				}
				if l.meter.IsDue() {
					l.review(false)
				}
			}
		}
	}
	l.early = len(l.findings)
	l.review(true)
	for _, found := range l.findings {
		slow = append(slow, found.Team)
	}
	slices.Sort(slow)
	return slow
}

func TestWhoIsSlow(t *testing.T) {
	newcomer := func(p Pairing) bool { return p.has(5) }
	// Teams 0 and 1 are slow, but all destroy them early except 5, and themselves.
	sparedByOne := func(p Pairing) Cost {
		if p.isAmong(0, 1) {
			return OfBattle(80*ms, longTurns)
		}
		return costIf(OfBattle(40*ms, longTurns), Pairing.isAmong, 0, 1, 5)(p)
	}
	for name, test := range map[string]struct {
		league league
		want   []int
	}{
		"one of three":         {league{teams: 3, rounds: 3, battle: slowTeams(1)}, []int{1}},
		"one round":            {league{teams: 8, rounds: 1, battle: slowTeams(7)}, []int{7}},
		"half of the teams":    {league{teams: 4, rounds: 3, battle: slowTeams(0, 3)}, []int{0, 3}},
		"most of the teams":    {league{teams: 5, rounds: 3, battle: slowTeams(0, 1, 2)}, []int{0, 1, 2}},
		"the largest league":   {league{teams: 1000, rounds: 1, battle: slowTeams(0, 1, 500, 999)}, []int{0, 1, 500, 999}},
		"the most maps":        {league{teams: 5, maps: 64, rounds: 1, battle: slowTeams(2)}, []int{2}},
		"a shard":              {league{teams: 12, rounds: 4, battle: slowTeams(4), plays: func(p Pairing) bool { return (p.A+p.B)%3 == 0 }}, []int{4}},
		"a slow newcomer":      {league{teams: 8, maps: 2, rounds: 1, battle: slowTeams(5), plays: newcomer}, []int{5}},
		"an innocent newcomer": {league{teams: 8, rounds: 9, battle: sparedByOne, plays: newcomer}, []int{0}},
		"their long opponent":  {league{teams: 8, rounds: 9, battle: sparedByOne}, []int{0}},
		"slow against a third": {league{teams: 10, rounds: 1, battle: func(p Pairing) Cost {
			if p.has(9) && p.A < 3 {
				return OfBattle(30*ms, longTurns)
			}
			return usualBattle
		}}, []int{9}},

		"two teams":              {league: league{teams: 2, rounds: 100, battle: slowTeams(0)}},
		"all teams but one":      {league: league{teams: 3, rounds: 100, battle: slowTeams(0, 1)}},
		"one costly pairing":     {league: league{teams: 6, rounds: 100, battle: costIf(OfBattle(400*ms, longTurns), Pairing.isAmong, 2, 3)}},
		"too little in all":      {league: league{teams: 3, rounds: 2, battle: slowTeams(1)}},
		"a team that draws":      {league: league{teams: 8, rounds: 100, battle: costIf(drawnBattle, Pairing.has, 1)}},
		"draws of 32767 ticks":   {league: league{teams: 8, rounds: 100, battle: costIf(OfBattle(13*ms, 327_670), Pairing.has, 1)}},
		"under the battle floor": {league: league{teams: 8, rounds: 100, battle: costIf(OfBattle(4*ms, 1000), Pairing.has, 1)}},
		"draws on a slow machine": {league: league{teams: 8, rounds: 100, battle: func(p Pairing) Cost {
			cost := costIf(drawnBattle, Pairing.has, 1)(p)
			return OfBattle(20*cost.time, cost.turns)
		}}},
		"under ten times the usual": {league: league{teams: 8, rounds: 100, battle: func(p Pairing) Cost {
			if p.has(1) {
				return slowBattle
			}
			return OfBattle(1100*time.Microsecond, longTurns)
		}}},
		"only one team has begun a large map": {league: league{teams: 8, maps: 2, rounds: 100,
			battle: func(p Pairing) Cost { return []Cost{usualBattle, OfBattle(20*ms, 4000)}[p.Map] },
			plays:  func(p Pairing) bool { return p.has(5) == (p.Map == 1) },
		}},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, test.want, test.league.play()) })
	}
}

func TestTheFiguresLeaveOutOtherSlowTeams(t *testing.T) {
	times := map[Pairing]time.Duration{
		{0, 1, 0}: 99 * ms, {0, 2, 0}: 50 * ms, {0, 3, 0}: 10 * ms, {1, 2, 0}: 20 * ms, {1, 3, 0}: 20 * ms, {2, 3, 0}: ms,
	}
	l := league{battle: func(p Pairing) Cost { return OfBattle(times[p], 1) }}
	l.meter.SetLeague(keys(4), keys(1))
	for p := range times {
		l.meter.Add(p, l.costOf(p, 2))
	}
	l.review(true)
	assert.Equal(t, []Finding{{0, 30 * ms, ms, 159.0 / 200}, {1, 20 * ms, ms, 139.0 / 200}}, l.findings)
	assert.Zero(t, l.controls, "all have met")
}

func TestASlowTeamIsFoundEarlyInALongLeague(t *testing.T) {
	l := league{teams: 30, rounds: 64, battle: slowTeams(0), plays: func(p Pairing) bool { return p.B < 8 }}
	assert.Equal(t, []int{0}, l.play())
	assert.Equal(t, 1, l.early)
}

func TestAnOpponentIsNotBlamedBeforeOthersHaveMetTheSlowTeams(t *testing.T) {
	l := league{teams: 8, rounds: 64, battle: func(p Pairing) Cost {
		if p.isAmong(0, 1) { // they destroy each other
			return usualBattle
		}
		return slowTeams(0, 1)(p)
	}}
	assert.Equal(t, []int{0, 1}, l.play())
}

func TestAStallOfEveryWorkerBlamesNobody(t *testing.T) {
	for _, rounds := range []int{1, 64} {
		stalled := map[Pairing]bool{}
		l := league{teams: 8, rounds: rounds, battle: func(p Pairing) Cost {
			if p.B == 7 && !stalled[p] { // the tasks that are played at one time share a team
				stalled[p] = true
				return OfBattle(time.Hour, usualBattle.turns)
			}
			return usualBattle
		}}
		assert.Empty(t, l.play())
	}
}

func TestACoarseClock(t *testing.T) {
	const step = 15625 * time.Microsecond
	var now time.Duration
	l := league{teams: 30, rounds: 5, battle: func(p Pairing) Cost {
		cost, before := slowTeams(3)(p), now
		now += cost.time
		return OfBattle(now.Truncate(step)-before.Truncate(step), cost.turns)
	}}
	require.Equal(t, []int{3}, l.play())
	assert.InEpsilon(t, usualBattle.time, l.findings[0].Usual, 0.6)
}

func TestNoiseNeitherBlamesNorHides(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		l := league{teams: 3 + random.IntN(45), maps: 1 + random.IntN(3), rounds: 1 + random.IntN(6)}
		if l.teams < 12 {
			l.rounds += 4
		}
		order := random.Perm(l.teams)
		slow, drawing := order[:random.IntN(1+l.teams/3)], order[l.teams-l.teams/10:]
		slowdown, stalls := 1.0, random.IntN(2)
		if len(slow) == 0 {
			slowdown = 1 + 20*random.Float64()
		}
		l.battle = func(p Pairing) Cost {
			cost := costIf(drawnBattle, Pairing.has, drawing...)(p)
			if p.has(slow...) {
				cost = slowBattle
			}
			elapsed := time.Duration(float64(cost.time) * slowdown * math.Exp(0.15*random.NormFloat64()))
			if random.IntN(200) == 0 {
				elapsed += time.Duration(random.Int64N(int64(2 * ms))) // a cold cache, or an interrupt
			}
			if stalls > 0 && l.teams > 3 && random.IntN(100) == 0 {
				stalls--
				elapsed += time.Minute
			}
			return OfBattle(elapsed, cost.turns)
		}
		require.ElementsMatch(t, slow, l.play(), "seed %d", seed)
	}
}

func TestMemoryDoesNotGrowWithOpponentsOrMaps(t *testing.T) {
	l := league{teams: 100, maps: 3, rounds: 1, battle: slowTeams()}
	l.play()
	for _, team := range l.meter.teams {
		require.Len(t, team.sample, sampleSize)
	}
}

func TestTimesLastWhileATeamAndTheMapsStay(t *testing.T) {
	l := league{teams: 4, rounds: 1, battle: slowTeams(3)}
	require.Empty(t, l.play(), "60 ms are too little")

	next := func(teams, maps []string, slow int) []Finding {
		l.findings, l.battle = nil, slowTeams(slow)
		l.meter.SetLeague(teams, maps)
		for opponent := slow + 1; opponent < len(teams); opponent++ {
			l.meter.Add(Pairing{slow, opponent, 0}, l.costOf(Pairing{slow, opponent, 0}, 1))
		}
		l.review(true)
		return l.findings
	}
	moved := []string{"3", "0", "1", "2"}
	assert.Len(t, next(moved, keys(1), 0), 1)
	assert.Empty(t, next(moved, keys(1), 0), "it is found only once")

	replaced := []string{"3 again", "0", "1", "2"}
	assert.Empty(t, next(replaced, keys(1), 0))
	assert.Empty(t, next(replaced, keys(2), 0))
	assert.Len(t, next(replaced, keys(2), 0), 1)
}

func TestInterruptedControlsArePlayedLater(t *testing.T) {
	l := league{battle: slowTeams(0)}
	l.meter.SetLeague(keys(3), keys(1))
	for _, p := range []Pairing{{0, 1, 0}, {0, 2, 0}} {
		l.meter.Add(p, l.costOf(p, 5))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Empty(t, l.meter.Review(ctx, true, func(Pairing) Cost { return Cost{} }))
	l.review(true)
	assert.Equal(t, 1, l.controls)
	assert.Len(t, l.findings, 1)
}

// BenchmarkLargestLeague gives all the time that the meter takes in one round of 1000 teams.
func BenchmarkLargestLeague(b *testing.B) {
	for _, slow := range []int{0, 1, 100} {
		b.Run(fmt.Sprint("slow=", slow), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				l := league{teams: 1000, rounds: 1, battle: func(p Pairing) Cost {
					if p.A < slow {
						return slowBattle
					}
					return usualBattle
				}}
				l.play()
			}
		})
	}
}
