package manual

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
)

// docs/robots.md pins exact figures. These tests hold the bounds that any new
// version of the robots must keep, on other seeds.
const seed = " --seed 500000"

type standing struct {
	Team  string  `json:"team"`
	Draws int     `json:"draws"`
	Score float64 `json:"score"`
	Low   float64 `json:"score_low"`
	High  float64 `json:"score_high"`
}

// play returns a league's standings, best first.
func play(t *testing.T, entries string, rounds int) []standing {
	t.Helper()
	return ask[struct {
		Standings []standing `json:"standings"`
	}](t, fmt.Sprintf("rw1tour run %s --rounds %d%s", entries, rounds, seed)).Standings
}

// scoreOf returns a team's score against one opponent, with any further options.
func scoreOf(t *testing.T, team, opponent string, rounds int) float64 {
	t.Helper()
	standings := play(t, "@"+team+" "+opponent, rounds)
	name := strings.TrimSuffix(path.Base(team), ".txt")
	return standings[slices.IndexFunc(standings, func(s standing) bool { return s.Team == name })].Score
}

func TestChampionBeatsTheSparringTeams(t *testing.T) {
	t.Parallel()
	for opponent, least := range map[string]float64{"dodger": 0.75, "hunter": 0.9} {
		first := play(t, "@champion cmd/rw1tour/testdata/teams/"+opponent+".txt", 200)[0]
		assert.Equal(t, "champion", first.Team)
		assert.Greater(t, first.Low, least, opponent)
	}
}

// oldChampion is the folder of the champion of release 9b8b232, which uses none of
// the language's extensions.
const (
	oldChampion     = "robots/testdata/9b8b232"
	oldChampionTeam = oldChampion + "/old-champion.txt"
)

// rivals is the folder of strong teams that are not bundled.
const rivals = "robots/testdata/rivals"

var includeLine = regexp.MustCompile(`(?m)^\+(\S+)`)

// length counts the lines and bytes of a robot and of each file that it includes,
// except the built-in ones.
func length(t *testing.T, name string) (lines, size int) {
	t.Helper()
	files := []string{filepath.Join(root, name)}
	for i := 0; i < len(files); i++ {
		text := read(t, files[i])
		lines += strings.Count(text, "\n")
		size += len(text)
		for _, include := range includeLine.FindAllStringSubmatch(text, -1) {
			if path := filepath.Join(filepath.Dir(files[i]), include[1]); exists(path) && !slices.Contains(files, path) {
				files = append(files, path)
			}
		}
	}
	return lines, size
}

func TestOldChampionIsAsItWasReleased(t *testing.T) {
	t.Parallel()
	const released = "278876a18223ce68149edba32b631c74c605274004e21f32e7aea0b0e2bfc5b6" // as that release compiles it
	folder := filepath.Join(root, oldChampion)
	source := read(t, filepath.Join(folder, "champion.rw1"))
	program, _, err := lang.Compile("champion.rw1", []byte(source), lang.Options{Folder: os.DirFS(folder)})
	require.NoError(t, err)
	assert.Equal(t, released, fmt.Sprintf("%x", program.Fingerprint()))
}

func TestWreckerIsShorterThanTheOldChampionAndAsStrong(t *testing.T) {
	t.Parallel()
	lines, size := length(t, rivals+"/wrecker.rw1")
	oldLines, oldSize := length(t, oldChampion+"/champion.rw1")
	assert.LessOrEqual(t, 3*lines, 2*oldLines)
	assert.LessOrEqual(t, 3*size, 2*oldSize)
	assert.GreaterOrEqual(t, scoreOf(t, rivals+"/wreckers.txt", oldChampionTeam, 1000), 0.48)
}

func TestRookieIsShortAndAFairMatchForTheOldChampion(t *testing.T) {
	t.Parallel()
	lines, _ := length(t, "robots/examples/rookie.rw1")
	assert.LessOrEqual(t, lines, 40)
	assert.GreaterOrEqual(t, scoreOf(t, "rookies", oldChampionTeam, 1000), 0.35)
}

func TestRobotsPageGivesTheLengths(t *testing.T) {
	t.Parallel()
	page := read(t, filepath.Join(root, "docs", "robots.md"))
	for _, name := range []string{rivals + "/wrecker.rw1", "robots/examples/rookie.rw1", oldChampion + "/champion.rw1"} {
		lines, size := length(t, name)
		row := fmt.Sprintf("| `%s` | %d | %d |", name, lines, size)
		assert.True(t, strings.Contains(page, row), "the page lacks the row %s", row)
	}
}

func TestEachRungIsClearlyAboveTheLast(t *testing.T) {
	t.Parallel()
	ladder := strings.Fields("champion pigeon spy weasel tracker turret surveyor camper walker")
	standings := play(t, strings.Join(ladder, ".rw1 "), 300)
	require.Len(t, standings, len(ladder))
	for i, rung := range standings {
		assert.Equal(t, ladder[i], rung.Team)
		if i > 0 {
			assert.Less(t, rung.High, standings[i-1].Low, rung.Team)
		}
	}
}

type battle struct {
	Ticks   int    `json:"ticks"`
	Outcome string `json:"outcome"`
	Robots  []struct {
		Name    string `json:"name"`
		Faults  int    `json:"faults"`
		Printed []int  `json:"printed"`
	} `json:"robots"`
}

func TestTreasureHunterTakesEveryBox(t *testing.T) {
	t.Parallel()
	const boxes = 25 * 19 / 54
	for seed := range 40 {
		hunt := ask[battle](t, fmt.Sprint("rw1duel @treasure-hunt --seed ", seed))
		assert.Len(t, hunt.Robots[0].Printed, boxes, "seed %d", seed)
	}
}

func TestFrontPageBattleIsUsuallyShort(t *testing.T) {
	t.Parallel()
	short := 0
	for seed := range 40 {
		if b := ask[battle](t, fmt.Sprint("rw1duel @list -gr --seed ", seed)); b.Outcome == "win" && b.Ticks <= 1500 {
			short++
		}
	}
	assert.Greater(t, short, 20)
}

func TestNoRobotFaultsOnAnyGround(t *testing.T) {
	t.Parallel()
	lineUps := []string{
		"@champion @ants", "@raiders @sentries", "@wolves @hornets", "@rookies @deaf-ants", "@owls @jackals", "@wasps @moles",
		"@veterans @hares", "@hedgehogs @meerkats",
		"walker camper surveyor turret tracker weasel spy pigeon",
	}
	grounds := []string{
		"--map open", "--map fortress", "--map corridors", "--map slalom", "--map maze",
		"--field 6x6", "--field 256x256", "--field 256x2",
	}
	for _, lineUp := range lineUps {
		for _, ground := range grounds {
			line := "rw1duel -gr -dm " + lineUp + " " + ground + seed
			for _, robot := range ask[battle](t, line).Robots {
				assert.Zero(t, robot.Faults, "%s in %s", robot.Name, line)
			}
		}
	}
}
