//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/tournaments/summary"
	"github.com/rw1g/rw1/vm"
)

// awaitPlayer waits until the framed player describes itself with some text.
func awaitPlayer(t *testing.T, tab *browsertest.Tab, text string) {
	t.Helper()
	frames, err := chromedp.Run(tab.Context, chromedp.Nodes(chromedp.CSS("iframe")))
	require.NoError(t, err)
	tab.Do(chromedp.WaitReady(chromedp.CSS(fmt.Sprintf("canvas[aria-label*=%q]", text)), chromedp.FromNode(frames[0])))
}

func TestSitePlaysItsBattles(t *testing.T) {
	tab := browsertest.Start(t)
	results, index := publish(t, sparringTeams, "--rounds", "3", "--seed", "18446744073709551615", "--map", "fortress", "--rule", "energy=3")
	battles := decoded[[]summary.Outcome](t, stdoutOf(t, "rw1tour", "battles", "--db", filepath.Join(index, "../../league.db"), "--json",
		"--team", results.Standings[0].Team))
	tab.Do(chromedp.EmulateViewport(1200, 800))
	tab.Open(index)
	follow(t, tab, ".cross tbody tr:first-child td a", ".programme li")
	awaitPlayer(t, tab, "playing")

	for _, battle := range []summary.Outcome{battles[1], battles[4]} {
		tab.Do(chromedp.Click(chromedp.CSS(fmt.Sprintf(`.programme a[href$="/%v/%d"]`, battle.Seed, battle.Place))))
		names := map[int]string{1: battle.Team + " v " + battle.Opponent, 2: battle.Opponent + " v " + battle.Team}[battle.Place]
		awaitPlayer(t, tab, names+" | playing")
		tab.Do(chromedp.KeyEvent(kb.End))
		awaitPlayer(t, tab, fmt.Sprintf("tick %d of %[1]d", battle.Ticks))
	}
	checkLooks(t, tab, "battles")
}

func TestSiteHoldsEachProgramOnce(t *testing.T) {
	folder := t.TempDir()
	stdoutOf(t, "rw1tour", "run", "--db", folder+"/league.db", sparringTeams)
	for _, withSource := range []bool{true, false} {
		stdoutOf(t, "rw1tour", "report", "--db", folder+"/league.db", "--html", folder, fmt.Sprint("--with-source=", withSource))
		scripts, err := filepath.Glob(folder + "/rw1tour-files/team-hunter-*.js")
		require.NoError(t, err)
		script, err := os.ReadFile(scripts[0])
		require.NoError(t, err)
		var team struct {
			Programs [][]byte
			Robots   []int
		}
		require.NoError(t, json.NewDecoder(strings.NewReader(strings.TrimPrefix(string(script), "rw1Team("))).Decode(&team))
		require.Len(t, team.Programs, 1)
		assert.Len(t, team.Robots, 5)
		program, err := vm.Decode(team.Programs[0])
		require.NoError(t, err)
		assert.Equal(t, withSource, program.Bytecode().Files[0].Text != "")
	}
}

func TestReplaySavesAndShows(t *testing.T) {
	folder := t.TempDir()
	db := folder + "/league.db"
	stdoutOf(t, "rw1tour", "run", "--db", db, sparringTeams)
	battle := decoded[[]summary.Outcome](t, stdoutOf(t, "rw1tour", "battles", "--db", db, "--json"))[1]
	viewer := fmt.Sprintf("#!/bin/sh\ncat >'%s/shown.rw1r'\necho \"$@\" >'%[1]s/arguments'\n", folder)
	require.NoError(t, os.WriteFile(folder+"/rw1view", []byte(viewer), 0o777))
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))

	stdoutOf(t, "rw1tour", "replay", "--db", db, battle.ID, "--show", "--at", "3", "--record", folder+"/saved.rw1r", "--png", folder+"/3.png")
	assert.Equal(t, "--replay=- --at 3\n", stdoutOf(t, "cat", folder+"/arguments"))
	assert.FileExists(t, folder+"/3.png")
	for _, name := range []string{"/saved.rw1r", "/shown.rw1r"} {
		recorded, err := replay.Decode([]byte(stdoutOf(t, "cat", folder+name)))
		require.NoError(t, err)
		assert.Equal(t, battle.Ticks, recorded.Ticks())
	}
	assert.Contains(t, stdoutOf(t, "sh", "-c", "! "+battle.Command+" --record '"+db+"' 2>&1"), "it is a database")
}
