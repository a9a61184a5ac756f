package search

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/vm"
)

// benchmarkBudget is what a tuning of 134,000 battles leaves for its search.
const benchmarkBudget = 107_200

// report runs one search for each iteration, each with another seed, and reports their mean score.
func report(b *testing.B, search func(seed uint64) (score float64)) {
	total := 0.0
	for seed := uint64(0); b.Loop(); seed++ {
		total += search(seed)
	}
	b.ReportMetric(100*total/float64(b.N), "%score")
}

func BenchmarkMadeUpTeams(b *testing.B) {
	for _, k := range kinds {
		for _, m := range methods {
			b.Run(k.name+"/"+m.name, func(b *testing.B) {
				report(b, func(seed uint64) float64 {
					random := rand.New(rand.NewPCG(seed, 1))
					p := k.make(random)
					return p.score(m.run(p.ranges, benchmarkBudget, p.evaluator(random, new(int)), seed))
				})
			})
		}
	}
}

// BenchmarkSpoiledChampion tunes the six constants of the champion of release 9b8b232 from bad
// values, against the other three teams of that release.
func BenchmarkSpoiledChampion(b *testing.B) {
	names := []string{"fit", "low", "range", "patience", "threat", "famine"}
	ranges := []Range{{1, 11, 10}, {0, 60, 45}, {1, 24, 3}, {5, 200, 12}, {0, 20, 14}, {0, 300, 250}}
	gauntlet := tournaments.Gauntlet{Conditions: arena.Setup{Rules: arena.DefaultRules()}}
	gauntlet.Conditions.Rules.Deathmatch = true
	for _, name := range []string{"ant", "raider", "sentry"} {
		gauntlet.Opponents = append(gauntlet.Opponents, releasedTeam(b, name, nil))
	}
	evaluatorFrom := func(seed uint64) Evaluate {
		return func(candidates [][]int, battles int) (scores []float64, _ error) {
			for _, values := range candidates {
				defines := map[string]string{}
				for i, name := range names {
					defines[name] = fmt.Sprint(values[i])
				}
				scores = append(scores, scoreOf(b, releasedTeam(b, "champion", defines), gauntlet, seed, battles))
			}
			seed += uint64(battles)
			return scores, nil
		}
	}
	for _, m := range methods {
		b.Run(m.name, func(b *testing.B) {
			report(b, func(seed uint64) float64 {
				found := m.run(ranges, benchmarkBudget, evaluatorFrom((seed+1)<<32), seed)
				scores, _ := evaluatorFrom(0)([][]int{found}, 18_000)
				return scores[0]
			})
		})
	}
}

func releasedTeam(b *testing.B, name string, defines map[string]string) tournaments.Team {
	const folder = "../../../../robots/testdata/9b8b232/"
	source, err := os.ReadFile(folder + name + ".rw1")
	require.NoError(b, err)
	program, _, err := lang.Compile(name, source, lang.Options{Folder: os.DirFS(folder), Defines: defines})
	require.NoError(b, err)
	return tournaments.Team{Name: name, Robots: []*vm.Program{program, program, program, program, program}}
}

func scoreOf(b *testing.B, team tournaments.Team, gauntlet tournaments.Gauntlet, seed uint64, battles int) float64 {
	var battle arena.Battle
	var round record.Round
	halfPoints := 0
	for number := range battles {
		fixture := gauntlet.Fixture(number)
		fixture.Seed = seed + uint64(number/2)
		require.NoError(b, battle.Reset(gauntlet.Setup(team, fixture)))
		battle.Run()
		round[number%2] = record.ResultOf(&battle)
		if fixture.Second {
			halfPoints += round.HalfPoints()
		}
	}
	return float64(halfPoints) / float64(2*battles)
}
