package report

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestShortNames(t *testing.T) {
	var names, want []string
	for _, each := range [][2]string{
		{"seventeen-letters", "seventeen-letters"},
		{"school-of-robotics-team-01", "school-…s-team-01"},
		{"school-of-robotics-team-02", "school-…s-team-02"},
		{"команда-школы-номер-12-из-Москвы", "команда…2…из-Москвы"},
		{"команда-школы-номер-13-из-Москвы", "команда…3…из-Москвы"},
	} {
		names = append(names, each[0])
		want = append(want, each[1])
	}
	assert.Equal(t, want, shortNames(names))
}

func TestShortNamesTellAllTeamsApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[aя]?a{5}[aя]{0,6}a{8}[aя]?`)
		short := shortNames(rapid.SliceOfDistinct(name, rapid.ID).Draw(t, "names"))
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(short))), len(short), short)
	})
}
