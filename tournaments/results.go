package tournaments

import (
	"cmp"
	"math"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

// Results are the outcome of a league, or of the part of it that has been played.
type Results struct {
	League League // with its teams in order of name

	// Standings are in order of points. Ties go to the points won in battles
	// among the tied teams, and then to the number of wins. Teams that are still
	// level share a rank, and are listed by name.
	Standings []Standing

	// Maps has the results on each of League.Maps, as those of a league of its own.
	Maps []*Results

	Battles int64 // that are counted here
	Played  int64 // of those in this run, as opposed to found in a store
	Turns   int64 // that living robots took in the battles played in this run

	pairs []compactTally                         // by pair index, from the side of the lower index
	fates [][MaxTeamSize][record.FateCount]int64 // by team and robot

	// bySeed has each team's rounds and half points, by the seed's slot. That
	// keeps the rounds of one seed together, in memory that does not grow.
	bySeed [][record.BlockSize]stats.Cluster
}

// Standing is a team's line in the table.
type Standing struct {
	Rank int // from 1
	Team Team
	Tally

	// Rating is on the Elo scale, fitted to all battles at once. The mean is 1500.
	Rating float64

	// Fates has an entry for each of the team's robots.
	Fates []Fates

	index int // in League.Teams
}

// Fates counts a robot's battles by how they ended for it.
type Fates struct {
	Survived                      int64
	EnemyMissile, FriendlyMissile int64
	BoxBlast, ReactorBlast        int64
	Radar, Radio                  int64 // it spent its last energy on RADAR or SEND
}

func newResults(league League) *Results {
	return &Results{
		League: league,
		pairs:  make([]compactTally, league.pairs()),
		fates:  make([][MaxTeamSize][record.FateCount]int64, len(league.Teams)),
		bySeed: make([][record.BlockSize]stats.Cluster, len(league.Teams)),
	}
}

// Between returns how one team fared against another, by their indexes in
// Standings. A team has no battles against itself.
func (r *Results) Between(team, opponent int) Tally {
	return r.between(r.Standings[team].index, r.Standings[opponent].index)
}

// between takes indexes in League.Teams.
func (r *Results) between(team, opponent int) Tally {
	switch {
	case team < opponent:
		return r.pairs[pair{team, opponent}.index()].tally()
	case team > opponent:
		return r.between(opponent, team).reversed()
	}
	return Tally{}
}

func (r *Results) addBlock(p pair, block *record.Block, slots record.Slots) {
	for slot := range slots.All() {
		round := &block.Rounds[slot]
		r.Battles += 2
		r.pairs[p.index()].add(round)
		r.bySeed[p.a][slot].Add(round.HalfPoints())
		r.bySeed[p.b][slot].Add(roundHalfPoints - round.HalfPoints())
		r.addFates(&round[0], p.a, p.b)
		r.addFates(&round[1], p.b, p.a)
	}
}

// add adds the battles of another league of the same teams.
func (r *Results) add(other *Results) {
	r.Battles += other.Battles
	r.Played += other.Played
	r.Turns += other.Turns
	for i := range r.pairs {
		r.pairs[i].addTally(&other.pairs[i])
	}
	for team := range r.League.Teams {
		for slot, cluster := range &other.bySeed[team] {
			r.bySeed[team][slot].Count += cluster.Count
			r.bySeed[team][slot].Sum += cluster.Sum
		}
		for robot, fates := range &other.fates[team] {
			for fate, count := range fates {
				r.fates[team][robot][fate] += count
			}
		}
	}
}

func (r *Results) addFates(result *record.Result, first, second int) {
	fates := result.Fates[:]
	for _, team := range [...]int{first, second} {
		for robot := range r.League.Teams[team].Robots {
			r.fates[team][robot][fates[0]]++
			fates = fates[1:]
		}
	}
}

// rank fills in Standings once all battles are added.
func (r *Results) rank() {
	for index, rating := range r.ratings() {
		r.Standings = append(r.Standings, r.standing(index, rating))
	}
	amongTied := r.pointsAmongTied()
	order := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points(), a.Points()),
			cmp.Compare(amongTied[b.index], amongTied[a.index]), cmp.Compare(b.Wins, a.Wins))
	}
	slices.SortStableFunc(r.Standings, order)
	for i := range r.Standings {
		r.Standings[i].Rank = i + 1
		if i > 0 && order(r.Standings[i-1], r.Standings[i]) == 0 {
			r.Standings[i].Rank = r.Standings[i-1].Rank
		}
	}
}

func (r *Results) standing(index int, rating float64) Standing {
	// Rounding hides where the fit stopped, so that equal teams get equal ratings.
	s := Standing{Team: r.League.Teams[index], Rating: math.Round(10*rating) / 10, index: index}
	for opponent := range r.League.Teams {
		s.add(r.between(index, opponent))
	}
	if len(r.League.Teams) > 2 || len(r.League.Maps) > 1 {
		s.seedHalfWidth = stats.ClusteredHalfWidth(r.bySeed[index][:]) / roundHalfPoints
	}
	for _, f := range r.fates[index][:len(s.Team.Robots)] {
		s.Fates = append(s.Fates, Fates{
			Survived: f[record.Survived], EnemyMissile: f[record.EnemyMissile], FriendlyMissile: f[record.FriendlyMissile],
			BoxBlast: f[record.BoxBlast], ReactorBlast: f[record.ReactorBlast], Radar: f[record.Radar], Radio: f[record.Radio],
		})
	}
	return s
}

func (r *Results) ratings() []float64 {
	scored := make([][]float64, len(r.League.Teams))
	for team := range scored {
		scored[team] = make([]float64, len(scored))
		for opponent := range scored {
			tally := r.between(team, opponent)
			scored[team][opponent] = float64(tally.Wins) + float64(tally.Draws)/2
		}
	}
	return stats.Ratings(scored)
}

// pointsAmongTied returns, by index, what each team took from those level with it.
func (r *Results) pointsAmongTied() []int64 {
	points := make([]int64, len(r.Standings))
	for _, team := range r.Standings {
		for _, other := range r.Standings {
			if other.Points() == team.Points() {
				points[team.index] += r.between(team.index, other.index).Points()
			}
		}
	}
	return points
}
