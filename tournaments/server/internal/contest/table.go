package contest

import (
	"slices"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

// Table is the provisional table at one moment. It lags a little behind the state.
type Table struct {
	*tournaments.Results
	state *State // that its teams are from
}

// Provisional returns the latest provisional table.
func (c *Contest) Provisional() *Table { return c.provisional.Load() }

// IsComplete reports whether the table has the teams of a state, and all their battles.
func (t *Table) IsComplete(state *State) bool {
	return t.state.Revision >= state.Revision && t.Battles == t.League.Battles()
}

// Place returns the index in Standings of an entrant's current team, or -1 if the table
// does not have that team.
func (t *Table) Place(e *Entrant) int {
	listed := t.state.Entrant(e.ID)
	if listed == nil || listed.Entered != e.Entered {
		return -1
	}
	return slices.IndexFunc(t.Standings, func(s tournaments.Standing) bool { return s.Team.Name == listed.Name })
}

// ResultOf returns the zero Result if the table does not have an entrant's current team.
func (t *Table) ResultOf(e *Entrant) Result {
	place := t.Place(e)
	if place < 0 {
		return Result{}
	}
	s, teams := t.Standings[place], len(t.Standings)
	each := 2 * t.League.Battles() / int64(teams)
	return Result{Rank: s.Rank, Teams: teams, Score: s.Score().Value, Battles: s.Battles(), Owed: each - s.Battles()}
}

func (c *Contest) provisionalLeague(state *State) tournaments.League {
	league := c.config.League
	league.Name, league.Teams = tournaments.Provisional, state.Teams()
	if league.FreshSeed {
		league.Conditions.Seed = *state.FreshSeed
	}
	return league
}

func (c *Contest) loadProvisional() (err error) {
	state := c.State()
	league := c.provisionalLeague(state)
	results := resultsWithoutBattles(league)
	if len(league.Teams) > 1 {
		results, err = c.store.Results(league)
	}
	c.provisional.Store(&Table{results, state})
	return err
}

// resultsWithoutBattles returns those of a league that has too few teams to be played.
func resultsWithoutBattles(league tournaments.League) *tournaments.Results {
	results := &tournaments.Results{League: league}
	for _, team := range league.Teams {
		results.Standings = append(results.Standings, tournaments.Standing{Rank: 1, Team: team, Rating: stats.MeanRating})
	}
	return results
}
