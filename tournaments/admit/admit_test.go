package admit_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

func TestTheRulesOfATeam(t *testing.T) {
	for list, want := range map[string]string{
		"ann ann ann ann ann":       "",
		"-GR -dm -f2 -s9\nann ann2": "",
		"nobody":                    "",
		"ann ann ann ann ann\nann":  "team.txt:2: 6 robots are over the limit of 5 in a team",
		"ann\nbob":                  `team.txt:2: bob.rw1 has AUTHOR "bob", but the team's is "Ann"`,
		"nobody nobody":             "team.txt:1: nobody.rw1 has no AUTHOR, which every robot of a team needs",
		"ann -99/99":                "team.txt:1: -99/99: a team cannot choose its energy and missiles",
		"--rule energy=99 ann":      "team.txt:1: a team's list cannot set the option --rule",
		"--groups=false ann":        "team.txt:1: a team's list cannot set the option --groups",
		"% soon":                    "team.txt: the list names no robot",
	} {
		folder := folderOf(files{
			"team.txt": list, "ann.rw1": robotBy("Ann"), "ann2.rw1": robotBy(" ANN "), "bob.rw1": robotBy("bob"), "nobody.rw1": robotBy(""),
		})
		reader := admit.Reader{Loader: new(load.Loader), Deathmatch: true}
		admitted, refused := reader.Admit([]*admit.Entry{reader.List(folder.File("team.txt"))})
		if want == "" {
			assert.Len(t, admitted, 1, list)
			continue
		}
		require.Len(t, refused, 1, list)
		assert.EqualError(t, errors.Join(refused[0].Problems...), want)
	}
}

func TestAListCannotAskForDeathmatch(t *testing.T) {
	reader := admit.Reader{Loader: new(load.Loader)}
	entry := reader.List(folderOf(files{"team.txt": "-dm a", "a.rw1": robotBy("a")}).File("team.txt"))
	assert.EqualError(t, errors.Join(entry.Problems...), "team.txt:1: a team's list cannot set the option --deathmatch")
}

func TestAFolderInMemoryPlaysALeague(t *testing.T) {
	folder := folderOf(files{
		"in/PAIR.TXT": "MEMBER.RW1\nparts/other", "in/member.rw1": robotBy("a"), "in/member.rw0": "", "in/parts/other.rw1": robotBy("a"),
		"in/lone.rw1": robotBy("b"), "in/LONE.RW0": "", "in/._lone.rw1": "", "in/notes.md": "",
		"in/broken.rw1": "ROBOT", "in/late/x.rw1": robotBy("c"),
	})
	var warnings []string
	reader := admit.Reader{Loader: &load.Loader{Warn: func(message string) { warnings = append(warnings, message) }}}
	entries, err := reader.Folder(folder.File("in"), nil)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"notice: in/LONE.RW0 does not play as a team of its own, because its source in/lone.rw1 is there too",
		"notice: in/member.rw0 does not play as a team of its own, because its source in/member.rw1 is there too",
		"notice: in/notes.md is not played: in a folder of teams, only a .txt, .rw1 or .rw0 file is a team",
		"notice: no list takes a robot from in/late; name that folder too if its teams are to play",
	}, warnings)

	admitted, refused := reader.Admit(entries)
	require.Len(t, refused, 1)
	assert.Equal(t, "broken", refused[0].Team.Name)
	league := tournaments.League{Rounds: 1}
	league.Conditions.Rules = arena.DefaultRules()
	sizes := map[string]int{}
	for _, entry := range admitted {
		league.Teams = append(league.Teams, entry.Team)
		sizes[entry.Team.Name] = len(entry.Team.Robots)
	}
	assert.Equal(t, map[string]int{"PAIR": 2, "lone": 1}, sizes)
	results, err := league.Play(t.Context(), tournaments.Options{})
	require.NoError(t, err)
	assert.EqualValues(t, 2, results.Standings[0].Draws)
}

func TestFoldersThatAreRefused(t *testing.T) {
	f := files{"empty/notes.md": "", "empty/README.txt": "soon"}
	for i := range 2*tournaments.MaxTeams + 1 {
		f[fmt.Sprintf("crowd/%d.txt", i)] = ""
	}
	_, err := newReader().Folder(folderOf(f).File("crowd"), nil)
	assert.ErrorIs(t, err, admit.ErrTooManyTeams)
	_, err = newReader().Folder(folderOf(f).File("empty"), nil)
	assert.ErrorIs(t, err, admit.ErrNoTeams)
}

// admitFolder returns the names of a folder's teams, and all that was said of it.
func admitFolder(t *testing.T, reader *admit.Reader, f files) (admitted, refused []string, said string) {
	t.Helper()
	reader.Loader.Warn = func(message string) { said += message + "\n" }
	entries, err := reader.Folder(folderOf(f).File("."), nil)
	require.NoError(t, err)
	good, bad := reader.Admit(slices.DeleteFunc(entries, func(e *admit.Entry) bool { return e.IsNote }))
	for _, entry := range good {
		admitted = append(admitted, entry.Team.Name)
	}
	for _, entry := range bad {
		refused = append(refused, entry.Team.Name)
		said += errors.Join(entry.Problems...).Error() + "\n"
		assert.Empty(t, entry.Team.Robots)
	}
	return admitted, refused, said
}

func TestANoteDoesNotHideARobot(t *testing.T) {
	for name, text := range map[string]string{
		"README.txt":  "red.rw1\n",
		"Read me.TXT": robot(1),
		"about.txt":   "This is my robot, and it is called Red:\nred.rw1\n",
		"howto.txt":   "rw1duel red.rw1 -gr -dm\n",
		"results.txt": "",
	} {
		admitted, refused, said := admitFolder(t, newReader(), files{name: text, "red.rw1": robot(1)})
		assert.Equal(t, []string{"red"}, admitted, name)
		assert.Empty(t, refused, name)
		assert.Contains(t, said, "notice: "+name+" is not played: it is ")
	}
}

func TestARobotThatAListTakesIsNamed(t *testing.T) {
	admitted, refused, said := admitFolder(t, newReader(), files{
		"blue.txt": "red.rw1 red.rw1", "red.rw1": robotBy("Red"),
		"wolves.txt": "wolf wolf", "wolf.rw1": robotBy("Wolves"),
		"grey.txt": "grey.rw1\ngery.rw1", "grey.rw1": robotBy("Grey"),
	})
	assert.Equal(t, []string{"blue", "wolves"}, admitted)
	assert.Equal(t, []string{"grey"}, refused)
	assert.Equal(t, `notice: the list blue.txt names red.rw1, and what a list names does not play as a team of its own
notice: the list grey.txt names grey.rw1, and what a list names does not play as a team of its own
grey.txt:2: cannot find robot "gery.rw1": looked beside the list, as a team's files must be there or below
`, said)
}

func TestOutsizedTeamsShareABudget(t *testing.T) {
	t.Parallel()
	long := string(compile(t, longRobot(65)).Strip().Encode())
	f := files{"long0.rw0": long, "middling.rw1": longRobot(5), "small.rw1": robot(1)}
	for i := range 20 {
		f[fmt.Sprintf("same%d.txt", i)] = "long0"
	}
	admitted, _, _ := admitFolder(t, newReader(), f)
	assert.Len(t, admitted, 22, "teams of one robot pay for it once")

	f = files{"middling.rw1": longRobot(5), "small.rw1": robot(1), "zlast.rw1": longRobot(65)}
	for i := range 14 {
		f[fmt.Sprintf("long%d.rw0", i)] = long
	}
	admitted, refused, said := admitFolder(t, newReader(), f)
	assert.Equal(t, []string{"middling", "small"}, admitted)
	assert.Len(t, refused, 15)
	assert.Equal(t, 15, strings.Count(said, "over their quota of 96 MiB of memory; a quota of commands can allow for more (max commands)"))

	generous := newReader()
	generous.Quotas.Commands = 65_000
	admitted, _, _ = admitFolder(t, generous, f)
	assert.Len(t, admitted, 17)
}

func TestEntriesHaveOnlyTheQuotasThatAreSet(t *testing.T) {
	f := files{"team.txt": "a a", "a.rw1": "+a.rwi\n", "a.rwi": robot(1)}
	size := len("a a") + len("+a.rwi\n") + len(robot(1))
	for quotas, want := range map[[2]int]string{
		{0, 0}:        "",
		{size, 3}:     "",
		{size - 1, 0}: fmt.Sprintf("team.txt: the team has %d bytes, over the quota of %d (max bytes)", size, size-1),
		{0, 2}:        "team.txt: the team has 3 files, over the quota of 2 (max files)",
	} {
		reader := newReader()
		reader.Quotas.Bytes, reader.Quotas.Files = quotas[0], quotas[1]
		entry := reader.List(folderOf(f).File("team.txt"))
		assert.Equal(t, want, problemsOf(reader.CheckEntries([]*admit.Entry{entry})[0]))
	}
}
