//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/tournaments/summary"
)

const (
	studiedTeam = "../../robots/testdata/9b8b232/old-champion.txt"
	studyRivals = "../../robots/testdata/9b8b232/old-raiders.txt"
)

func TestStudyAndReplayAgreeWithRw1duel(t *testing.T) {
	folder := t.TempDir()
	stdoutOf(t, "go", "build", "-o", folder, "../rw1duel")
	rw1duel := filepath.Join(folder, "rw1duel")
	conditions := []string{"--ticks", "500", "--field", "16x12", "--rule", "energy=4"}
	rounds := slices.Concat(conditions, []string{"--seed", "7", "--rounds", "6"})
	report := decoded[study.Report](t, stdoutOf(t, "rw1tour", append([]string{"study", studiedTeam, "--against", studyRivals, "--json"}, rounds...)...))

	db := filepath.Join(folder, "league.db")
	stdoutOf(t, "rw1tour", append([]string{"run", studiedTeam, studyRivals, "--db", db}, rounds...)...)
	want := duelSums{Outcomes: map[string]int64{}, Lines: map[string]lineSums{}}
	for _, battle := range decoded[[]summary.Outcome](t, stdoutOf(t, "rw1tour", "battles", "--db", db, "--team", report.Team, "--json")) {
		teams := [][]string{{"--team", battle.Team, studiedTeam}, {"--team", battle.Opponent, studyRivals}}
		if battle.Place == 2 {
			slices.Reverse(teams)
		}
		duel := slices.Concat(teams[0], teams[1], conditions, []string{"-dm", "--seed", battle.SeedString})
		commentary := []string{"--log", "--profile"}
		for member := range 5 {
			commentary = append(commentary, fmt.Sprint("--trace=", 5*(battle.Place-1)+member+1))
		}
		printed := stdoutOf(t, rw1duel, slices.Concat(duel, commentary)...)
		assert.Equal(t, printed, stdoutOf(t, "rw1tour", append([]string{"replay", "--db", db, battle.ID}, commentary...)...))

		want.Outcomes[battle.Outcome]++
		want.addProfile(t, printed)
		want.addDeaths(printed)
		want.addResult(decoded[arena.Result](t, stdoutOf(t, rw1duel, append(duel, "--json")...)), battle.Place)
	}
	assert.Equal(t, want, duelSumsOf(report))

	require.NotEmpty(t, report.TypicalLosses)
	for _, loss := range report.TypicalLosses {
		checkLoss(t, rw1duel, loss)
	}
}

// checkLoss gives rw1duel the arguments that are meant for rw1view, which plays the same battle with them.
func checkLoss(t *testing.T, rw1duel string, loss study.Loss) {
	t.Helper()
	args, isView := strings.CutPrefix(loss.Command, "rw1view ")
	require.True(t, isView, loss.Command)
	assert.Contains(t, args, fmt.Sprint(" --at ", max(loss.TurningPoint-leadIn, 0), " --debug ", loss.Robot))
	printed := stdoutOf(t, "sh", "-c", rw1duel+" "+args+" --log --png "+filepath.Join(t.TempDir(), "at.png"))
	assert.Regexp(t, fmt.Sprintf(`(?m)^ *%d  #%d Champion is hit`, loss.TurningPoint, loss.Robot), printed)
	assert.Regexp(t, fmt.Sprintf(`(?m)^ *%d  #%d Champion dies: %s`, loss.DiedAt, loss.Robot, loss.What), printed)
	assert.Regexp(t, fmt.Sprintf(`Winner: %s .*, at tick %d\n`, loss.Opponent, loss.Ticks), printed)
}

// duelSums is what both a study and the output of rw1duel can tell.
type duelSums struct {
	Outcomes                   map[string]int64
	Hits, FriendlyFire, Deaths int64
	Lines                      map[string]lineSums // by FILE:LINE
}

type lineSums struct{ Ticks, EnergySpent, Shots, Deaths int64 }

func duelSumsOf(report study.Report) duelSums {
	sums := duelSums{
		Outcomes: map[string]int64{summary.Win: report.Wins, summary.Draw: report.Draws, summary.Loss: report.Losses},
		Hits:     report.Total.Hits, FriendlyFire: report.Total.FriendlyFire, Deaths: report.Total.Deaths, Lines: map[string]lineSums{},
	}
	for _, line := range report.Lines {
		sums.addLine(fmt.Sprint(line.File, ":", line.Number), lineSums{line.Ticks, line.EnergySpent, line.Shots, line.Deaths})
	}
	return sums
}

func (s *duelSums) addLine(place string, more lineSums) {
	if sum := s.Lines[place]; more != (lineSums{}) {
		s.Lines[place] = lineSums{sum.Ticks + more.Ticks, sum.EnergySpent + more.EnergySpent, sum.Shots + more.Shots, sum.Deaths + more.Deaths}
	}
}

func (s *duelSums) addResult(result arena.Result, side int) {
	for _, robot := range result.Robots {
		if robot.Side != side {
			continue
		}
		s.Hits += int64(robot.Hits)
		s.FriendlyFire += int64(robot.FriendlyFire)
		if !robot.Alive {
			s.Deaths++
		}
	}
}

// addProfile reads the champion's tables, whose numbers end where their headings do.
func (s *duelSums) addProfile(t *testing.T, printed string) {
	t.Helper()
	_, profile, found := strings.Cut(printed, "Profile of Champion")
	require.True(t, found)
	profile, _, _ = strings.Cut(profile, "  Under\n")
	for table := range strings.SplitSeq(profile, "\n\n") {
		head, rows, _ := strings.Cut(table, "\n")
		_, file, isSource := strings.Cut(head, "Line  ")
		if !isSource {
			continue
		}
		for row := range strings.Lines(rows) {
			under := func(heading string) int64 {
				upTo := row[:strings.Index(head, heading)+len(heading)]
				number, _ := strconv.ParseInt(upTo[strings.LastIndex(upTo, " ")+1:], 10, 64) // a blank is 0
				return number
			}
			s.addLine(fmt.Sprint(file, ":", under("Line")), lineSums{Ticks: under("Ticks"), EnergySpent: under("Energy"), Shots: under("Missiles")})
		}
	}
}

var (
	tracedCommand = regexp.MustCompile(`^ *\d+  (#\d+)  X=.* S=\d+ +(\S+:\d+): `)
	loggedDeath   = regexp.MustCompile(`^ *\d+  (#\d+) Champion dies`)
)

// addDeaths charges each death to the last command in the robot's trace. That command
// comes after the death in the output if it was the cause.
func (s *duelSums) addDeaths(printed string) {
	lastRun := map[string]string{}
	var dead []string
	for line := range strings.Lines(printed) {
		if match := tracedCommand.FindStringSubmatch(line); match != nil {
			lastRun[match[1]] = match[2]
		} else if match := loggedDeath.FindStringSubmatch(line); match != nil {
			dead = append(dead, match[1])
		}
	}
	for _, robot := range dead {
		s.addLine(lastRun[robot], lineSums{Deaths: 1})
	}
}

func TestAnInterruptedStudyReportsTheBattlesSoFar(t *testing.T) {
	// The command catches Ctrl-C only once it plays, so an early signal ends it outright, and it is tried again later.
	for wait := 100 * time.Millisecond; wait < time.Minute; wait *= 2 {
		page := filepath.Join(t.TempDir(), "study.html")
		endless := exec.Command("rw1tour", "study", studiedTeam, "--against", studyRivals, "--rounds", "10000000", "--json", "--html", page)
		var out strings.Builder
		endless.Stdout = &out
		require.NoError(t, endless.Start())
		time.Sleep(wait)
		require.NoError(t, endless.Process.Signal(syscall.SIGINT))
		require.Error(t, endless.Wait())
		if !endless.ProcessState.Exited() {
			continue
		}
		assert.Equal(t, 130, endless.ProcessState.ExitCode())
		assert.False(t, decoded[study.Report](t, out.String()).Complete)
		assert.FileExists(t, page)
		return
	}
	t.Fatal("the study never caught the signal")
}
