package report

import "github.com/rw1g/rw1/tournaments/conditions"

// The site stores no battle. One page rebuilds any of them in the player, from
// the scripts of the two teams that its address names. They are scripts because
// a page from file:// can fetch nothing else.
const battlesName = "battles.html"

// battlesDetails is what the page of battles needs beside the teams' scripts.
type battlesDetails struct {
	FirstSeed uint64 // written as text, since a number in JavaScript would lose its low bits
	Scripts   []string
	League    leagueJSON
}

// leagueJSON is the League of assets/scripts/league.ts.
type leagueJSON struct {
	Teams  map[string]teamJSON `json:"teams"` // by ID
	Maps   []mapJSON           `json:"maps"`
	Player string              `json:"player,omitempty"`
}

type teamJSON struct {
	Label  string `json:"label"`
	Script string `json:"script,omitempty"`
}

type mapJSON struct {
	Name       string `json:"name"`
	Conditions string `json:"conditions"` // as package conditions encodes them
	Hash       string `json:"hash"`       // of Conditions
}

// battlesPage is in a site without battles too, to tell those who follow an old link.
func (l *league) battlesPage() page {
	p := l.innerPage("battles.html", "Battles")
	if !l.HasBattles {
		return p
	}
	described := leagueJSON{Teams: map[string]teamJSON{}, Player: l.Assets.Player}
	for id, t := range l.byID {
		described.Teams[id] = teamJSON{t.Name, t.script}
	}
	for i, setup := range l.League.Setups() {
		text := conditions.Encode(setup)
		described.Maps = append(described.Maps, mapJSON{Conditions: text, Hash: hashOf([]byte(text))})
		if len(l.OnMaps) > 0 {
			described.Maps[i].Name = l.OnMaps[i].Name
		}
	}
	p.Battles = &battlesDetails{l.League.Conditions.Seed, l.Assets.Scripts, described}
	return p
}

// battlesHref returns the attribute that leads from this page to the battles of two
// teams. In a site without battles it is empty, and its element is no link.
func (p page) battlesHref(t, opponent *team) string {
	if !p.League.HasBattles {
		return ""
	}
	return ` href="` + p.Link(battlesName) + "#" + t.ID + "/" + opponent.ID + `"`
}
