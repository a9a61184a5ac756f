package report

import "github.com/rw1g/rw1/tournaments/conditions"

// The site stores no battle. One page rebuilds any of them in the player, from
// the scripts of the two teams that its address names. They are scripts because
// a page from file:// can fetch nothing else.
const (
	battlesName = "battles.html"
	playerName  = "player.html"
)

// battlesDetails is what the page of battles needs beside the teams' scripts.
type battlesDetails struct {
	Conditions string // as package conditions encodes them
	FirstSeed  uint64 // written as text, since a number in JavaScript would lose its low bits
	HasPlayer  bool
}

func (l *league) battlesPage(hasPlayer bool) page {
	p := l.innerPage("Battles")
	setup := l.League.Conditions
	p.Battles = &battlesDetails{Conditions: conditions.Encode(setup), FirstSeed: setup.Seed, HasPlayer: hasPlayer}
	return p
}

// BattlesWith returns the address, within the site's folder, of the battles against a team.
func (t *team) BattlesWith(opponent *team) string {
	return battlesName + "#" + t.ID + "/" + opponent.ID
}
