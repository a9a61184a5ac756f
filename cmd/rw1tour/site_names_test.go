//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// Each two names have the same short hash, and the long ones have the same start too.
func TestSiteTellsApartNamesWithOneHash(t *testing.T) {
	tab := browsertest.Start(t)
	for _, names := range [][2]string{{"ann260302", "bob767230"}, {"Riverside Robotics Club 1791425", "Riverside Robotics Club 2643609"}} {
		teams := t.TempDir()
		for name, haste := range map[string]int{"Aaa": 300, names[0]: 999, names[1]: 1} {
			writeSpender(t, filepath.Join(teams, name+".rw1"), haste)
		}
		_, index := publish(t, teams)
		// The standings have the second name, then Aaa, whose script holds both pairs, and then the first.
		for i, want := range []struct{ opponent, outcome string }{{names[1], "lost"}, {names[0], "won"}} {
			tab.Open(index)
			follow(t, tab, fmt.Sprintf(".cross tbody tr:nth-child(2) td:nth-of-type(%d) a", 2*i+1), ".programme li")
			assert.Contains(t, texts(tab, "h1")[0], want.opponent)
			rows := texts(tab, ".programme li")
			require.Len(t, rows, 2)
			for _, row := range rows {
				assert.Regexp(t, "(?i)"+want.outcome, row, want.opponent)
			}
		}
	}
}
