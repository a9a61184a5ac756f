package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/study"
)

func describeCause(c study.Cause) string {
	owner := map[string]string{"enemy": "an enemy's", "friend": "a friend's", "self": "its own"}[c.By]
	switch c.What {
	case arena.CauseRadar:
		return owner + " RADAR"
	case arena.CauseRadio:
		return owner + " SEND"
	}
	return owner + " " + string(c.What)
}

// describeMisses names the things other than robots that shots met most often, with their shares of all shots.
func describeMisses(f *study.Figures, most int) string {
	type target struct {
		name  string
		shots int64
	}
	targets := []target{
		{"wall", f.Met.Wall}, {"stone", f.Met.Stone}, {"missile", f.Met.Missile},
		{"box", f.Met.Box}, {"reactor", f.Met.Reactor}, {"nothing", f.Met.Nothing},
	}
	slices.SortStableFunc(targets, func(a, b target) int { return cmp.Compare(b.shots, a.shots) })
	var words []string
	for _, t := range firstOf(targets, most) {
		if t.shots > 0 {
			words = append(words, t.name+" "+share(t.shots, f.Shots))
		}
	}
	return strings.Join(words, ", ")
}

func position(p study.Place) string { return fmt.Sprint(p.File, ":", p.Number) }

func share(part, whole int64) string {
	if whole == 0 {
		return "-"
	}
	return present.Percent(float64(part) / float64(whole))
}

func span(s study.Score) string {
	return present.Span(tournaments.Estimate{Value: s.Value, Low: s.Low, High: s.High})
}
