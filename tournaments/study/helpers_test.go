package study_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/vm"
)

// robot compiles a 1.99 robot with a gun in front. Its header takes the first three
// lines, so line 4 is the first of those given.
func robot(t testing.TB, file string, lines ...string) *vm.Program {
	t.Helper()
	source := fmt.Sprintf("ROBOT %q\nFRONT GUN\nSTART:\n%s\nEND\n", file, strings.Join(lines, "\n"))
	if strings.Contains(source, "HURT:") {
		source = strings.Replace(source, "\nSTART:\n", "\nON HIT HURT\nSTART: ", 1)
	}
	program, _, err := lang.Compile(file, []byte(source), lang.Options{})
	require.NoError(t, err)
	return program
}

func team(name string, robots ...*vm.Program) tournaments.Team {
	return tournaments.Team{Name: name, Robots: robots}
}

// released compiles a robot of an earlier release, which will always play as it does now.
func released(t testing.TB, name string) *vm.Program {
	t.Helper()
	const folder = "../../robots/testdata/9b8b232"
	source, err := os.ReadFile(filepath.Join(folder, name+".rw1"))
	require.NoError(t, err)
	program, _, err := lang.Compile(name+".rw1", source, lang.Options{Folder: os.DirFS(folder)})
	require.NoError(t, err)
	return program
}

func fiveOf(t testing.TB, name string) tournaments.Team {
	t.Helper()
	return team(name, slices.Repeat([]*vm.Program{released(t, name)}, 5)...)
}

func conditions(ticks int) arena.Setup {
	rules := arena.DefaultRules()
	rules.Ticks, rules.Deathmatch = ticks, true
	return arena.Setup{Rules: rules, Seed: 1}
}

func field(t testing.TB, text string) *arena.Field {
	t.Helper()
	parsed, err := arena.ParseMap("test.map", text)
	require.NoError(t, err)
	return parsed
}

func play(t testing.TB, s study.Study) *study.Report {
	t.Helper()
	report, err := s.Play(t.Context())
	require.NoError(t, err)
	return report
}

func lineOf(t testing.TB, report *study.Report, file string, number int) study.Line {
	t.Helper()
	index := slices.IndexFunc(report.Lines, func(l study.Line) bool { return l.File == file && l.Number == number })
	require.GreaterOrEqual(t, index, 0, "the report has no line %s:%d", file, number)
	return report.Lines[index]
}

// skipIfShort spares the race detector the tests that play many battles for their figures alone.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many battles")
	}
}
