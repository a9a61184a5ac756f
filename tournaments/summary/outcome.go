package summary

import "github.com/rw1g/rw1/tournaments"

// The values of [Outcome.Outcome].
const (
	Win  = "win"
	Draw = "draw"
	Loss = "loss"
)

// Outcome is a stored battle as one of its teams sees it.
type Outcome struct {
	ID         string `json:"id"`
	Team       string `json:"team"`
	Opponent   string `json:"opponent"`
	Outcome    string `json:"outcome"`
	Seed       uint64 `json:"seed"`
	SeedString string `json:"seed_string"`
	Place      int    `json:"place"` // 1 if the team was listed first, else 2
	Ticks      int    `json:"ticks"`
	Command    string `json:"command"`
	Map        string `json:"map,omitempty"`
}

// OfBattle summarises a battle of a league for the team in place 1 or 2. command is the
// command line that plays it again.
func OfBattle(league tournaments.League, battle tournaments.Battle, place int, command string) Outcome {
	summary := Outcome{
		ID: battle.ID, Team: battle.Teams[place-1].Name, Opponent: battle.Teams[2-place].Name, Outcome: Loss,
		Seed: battle.Seed, SeedString: seedString(battle.Seed), Place: place, Ticks: battle.Ticks, Command: command,
		Map: mapName(league.Maps, battle.Map),
	}
	switch battle.Winner {
	case 0:
		summary.Outcome = Draw
	case place:
		summary.Outcome = Win
	}
	return summary
}
