package admit_test

import (
	"errors"
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

func robotBy(author string) string {
	return fmt.Sprintf("ROBOT \"r\"\nAUTHOR %q\nSTART: LEFT\nEND\n", author)
}

func folderOf(files map[string]string) *load.Folder {
	memory := fstest.MapFS{}
	for name, text := range files {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return &load.Folder{FS: memory}
}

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
		folder := folderOf(map[string]string{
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
	entry := reader.List(folderOf(map[string]string{"team.txt": "-dm a", "a.rw1": robotBy("a")}).File("team.txt"))
	assert.EqualError(t, errors.Join(entry.Problems...), "team.txt:1: a team's list cannot set the option --deathmatch")
}

func TestAFolderInMemoryPlaysALeague(t *testing.T) {
	folder := folderOf(map[string]string{
		"in/PAIR.TXT": "MEMBER.RW1\nparts/other", "in/member.rw1": robotBy("a"), "in/member.rw0": "", "in/parts/other.rw1": robotBy("a"),
		"in/lone.rw1": robotBy("b"), "in/LONE.RW0": "", "in/._lone.rw1": "", "in/notes.md": "",
		"in/broken.rw1": "ROBOT", "in/late/x.rw1": robotBy("c"),
	})
	var warnings []string
	reader := admit.Reader{Loader: &load.Loader{Warn: func(message string) { warnings = append(warnings, message) }}}
	entries, err := reader.Folder(folder.File("in"))
	require.NoError(t, err)
	assert.Equal(t, []string{"notice: no list takes a robot from in/late; name that folder too if its teams are to play"}, warnings)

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
	files := map[string]string{"empty/notes.md": ""}
	for i := range tournaments.MaxTeams + 1 {
		files[fmt.Sprintf("crowd/%d.txt", i)] = ""
	}
	reader, folder := admit.Reader{Loader: new(load.Loader)}, folderOf(files)
	_, err := reader.Folder(folder.File("crowd"))
	assert.ErrorIs(t, err, admit.ErrTooManyTeams)
	_, err = reader.Folder(folder.File("empty"))
	assert.EqualError(t, err, "empty: the folder has no lists (.txt) and no robots (.rw1, .rw0)")
}
