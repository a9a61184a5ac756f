package control

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/vm"
)

func TestTheHelpOffersOnlyWhatTheHostCanDo(t *testing.T) {
	setup := battletest.Brawl(t, 10)
	optional := []string{"Space", "R", "F11", "Click a line", "Drop files", "Drop a replay", "Save a source", "Tap a line", "Pinch"}
	for name, test := range map[string]struct {
		host            model.Host
		sources, editor bool
		want            []string
	}{
		"window": {
			host: model.Host{Kind: model.Window, Drops: true, Watching: true}, sources: true,
			want: []string{"Space", "R", "F11", "Click a line", "Drop files", "Save a source"},
		},
		"window on a replay": {host: model.Host{Kind: model.Window, Drops: true}, want: []string{"Space", "F11", "Click a line", "Drop files"}},
		"page":               {host: model.Host{Kind: model.Page, Drops: true}, want: []string{"Space", "Click a line", "Drop a replay"}},
		"phone":              {host: model.Host{Kind: model.Page, Drops: true, Touch: true}, want: []string{"Tap a line", "Pinch"}},
		"beside an editor":   {host: model.Host{Kind: model.FramedPage, Drops: true}, editor: true, want: []string{"Space"}},
	} {
		var recompile func() (arena.Setup, error)
		if test.sources {
			recompile = func() (arena.Setup, error) { return setup, nil }
		}
		m, err := model.New(battletest.Record(t, setup), recompile)
		require.NoError(t, err)
		m.Host = test.host
		if test.editor {
			m.AttachEditor(map[int][]vm.Position{})
		}
		var offered []string
		for _, entry := range New(m).Help() {
			if slices.Contains(optional, entry.Label) {
				offered = append(offered, entry.Label)
			}
		}
		assert.Equal(t, test.want, offered, name)
	}
}
