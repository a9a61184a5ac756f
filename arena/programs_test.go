package arena_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

// Each program says in comments what its lines print, and how they fault, in order.
func TestPrograms(t *testing.T) {
	paths, err := filepath.Glob("testdata/programs/*.rw1")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			var want, got []string
			for i, line := range strings.Split(string(source), "\n") {
				if code, comment, found := strings.Cut(line, "% "); found && code != "" {
					want = append(want, fmt.Sprintf("%d: %s", i+1, strings.TrimSpace(comment)))
				}
			}

			program := compile(t, string(source))
			setup := arena.Setup{Rules: arena.DefaultRules(), Robots: []arena.Entrant{{Program: program}, {Program: brief(t, "")}}}
			setup.Rules.Ticks = 100
			battle, outcome := start(t, setup), ""
			battle.Listen(func(event arena.Event) {
				switch {
				case event.Kind == arena.EventPrint:
					outcome = fmt.Sprint("prints ", event.Value)
				case event.Kind == arena.EventFault:
					outcome = fmt.Sprint("faults ", event.Fault)
				case event.Kind == arena.EventCommand && outcome != "":
					got = append(got, fmt.Sprintf("%d: %s", program.SourceLine(event.Address).Line, outcome))
					outcome = ""
				}
			})
			battle.Run()
			assert.Equal(t, want, got)
		})
	}
}
