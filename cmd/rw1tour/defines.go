package main

import (
	"slices"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments/admit"
)

// teamDefines hands out the defines that are for one team. Each goes to the first team that is
// offered and has its name, so that the team being tuned does not share it with a namesake in the pool.
type teamDefines struct {
	*options.Defines
	taken []string // the words before a colon that have found their team
	names []string // of the teams that were offered
}

// offer returns the options of each of some teams, or nil for one that has no defines of its own.
// A team is called by its name, or failing that by its role, if they have roles.
func (t *teamDefines) offer(names, roles []string) ([]*lang.Options, error) {
	t.names = slices.Concat(t.names, names, roles)
	words := make([][]string, len(names))
	for _, word := range t.Teams() {
		reached := options.Named(word, names)
		if len(reached) != 1 && len(options.Named(word, roles)) > 0 {
			reached = options.Named(word, roles)
		}
		switch {
		case len(reached) == 0 || slices.Contains(t.taken, word):
		case len(reached) > 1 && roles != nil:
			return nil, cli.Usagef("--define names the team %.60s, which could be either; write %s: or %s: instead", word, roles[0], roles[1])
		default:
			t.taken = append(t.taken, word)
			for _, i := range reached {
				words[i] = append(words[i], word)
			}
		}
	}
	own := make([]*lang.Options, len(names))
	for i := range own {
		own[i] = t.Options(words[i])
	}
	return own, nil
}

// give offers entries and entrants that are not compiled yet.
func (t *teamDefines) give(entries []*admit.Entry, entrants []admit.Entrant, roles ...string) error {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Team.Name)
	}
	for _, entrant := range entrants {
		names = append(names, entrant.Name)
	}
	own, err := t.offer(names, roles)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		entry.Options = own[i]
	}
	for i := range entrants {
		entrants[i].Options = own[len(entries)+i]
	}
	return nil
}

// checkTeams returns an error if a define names none of the teams that were offered.
func (t *teamDefines) checkTeams() error {
	for _, word := range t.Teams() {
		if !slices.Contains(t.taken, word) {
			return options.UnknownTeam(word, t.names)
		}
	}
	return nil
}
