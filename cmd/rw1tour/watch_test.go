//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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
	// A frame's node keeps the document that it had when it was found, so it is found anew each time.
	require.Eventually(t, func() bool {
		ctx, stop := context.WithTimeout(tab.Context, time.Second)
		defer stop()
		frames, err := chromedp.Run(ctx, chromedp.Nodes(chromedp.CSS("iframe")))
		canvas := chromedp.CSS(fmt.Sprintf("canvas[aria-label*=%q]", text))
		return err == nil && chromedp.Do(ctx, chromedp.WaitReady(canvas, chromedp.FromNode(frames[0]))) == nil
	}, time.Minute, time.Millisecond, "the player never says %q", text)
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

func TestSiteByKeyboard(t *testing.T) {
	tab := browsertest.Start(t)
	results, index := publish(t, sparringTeams, "--rounds", "2")
	press := func(key, focused string) {
		t.Helper()
		tab.Do(chromedp.KeyEvent(key))
		tab.Await(fmt.Sprintf("document.activeElement.matches(%q)", focused))
	}
	tab.Do(chromedp.EmulateViewport(800, 500))
	tab.Open(index)
	tab.Do(chromedp.Focus(chromedp.CSS(".cross td a")), chromedp.KeyEvent(kb.Enter), chromedp.WaitReady(chromedp.CSS("iframe")))
	awaitPlayer(t, tab, "playing")
	assert.Equal(t, "BODY", browsertest.Eval[string](tab, "document.activeElement.tagName"), "the player does not take the focus")

	tab.Do(chromedp.Focus(chromedp.CSS("#opponent")))
	press(kb.Tab, "iframe")
	press(kb.Tab, "#filter input")
	press(kb.Tab, "li:nth-child(1) a")
	press(kb.Tab, "li:nth-child(2) a")
	press(kb.Enter, "iframe")
	awaitPlayer(t, tab, results.Standings[1].Team+" v "+results.Standings[0].Team)
	press(kb.Enter, "iframe")
	awaitPlayer(t, tab, "robot 1")
	press(kb.Escape, "iframe") // closes the debugger
	press(kb.Escape, "li:nth-child(2) a[aria-current]")
	press(kb.Enter, "iframe")
	press(kb.Tab, "#filter input")
}

func TestSiteByTouch(t *testing.T) {
	tab := browsertest.Start(t)
	teams := t.TempDir()
	writeSpender(t, teams+"/calm.rw1", 300)
	writeSpender(t, teams+"/rash.rw1", 400)
	results, index := publish(t, teams, "--rounds", "250")
	tab.Do(chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))
	tab.Open(index)
	tab.Do(chromedp.Tap(chromedp.CSS(".cross td a")), chromedp.WaitReady(chromedp.CSS(".programme li")))

	tab.Visit(strings.TrimSuffix(browsertest.Eval[string](tab, "location.href"), "/1/1") + "/151/1")
	awaitPlayer(t, tab, "calm v rash")
	assert.Contains(t, texts(tab, "[aria-current]")[0], "seed 151, listed first")
	assert.True(t, isInView(tab, "[aria-current]"), "the row of the 301st battle")
	assert.True(t, isInView(tab, "iframe"))
	assert.Greater(t, browsertest.Eval[int](tab, `document.querySelector(".programme").clientHeight`), 150)
	tab.Keep("battles-touch")

	tab.Do(chromedp.Tap(chromedp.CSS("li:has([aria-current]) + li a")))
	awaitPlayer(t, tab, "rash v calm")
	assert.True(t, isInView(tab, "iframe"))

	tab.Do(chromedp.Tap(chromedp.CSS(`#filter [value="Lost"]`)))
	tab.Await(`!document.querySelector(".programme .h10")`)
	assert.Len(t, texts(tab, ".programme .h0"), int(results.Standings[0].Losses))
	assert.Len(t, texts(tab, ".programme li"), int(results.Standings[0].Losses))

	tab.Swipe(image.Pt(195, 280), image.Pt(195, 140)) // over the field
	tab.Await("scrollY > 0")
}

func TestSiteRecoversItsPlayer(t *testing.T) {
	tab := browsertest.Start(t)
	teams := t.TempDir()
	writeSpender(t, teams+"/calm.rw1", 10)
	writeSpender(t, teams+"/rash.rw1", 900)
	_, index := publish(t, teams)
	tab.Do(chromedp.Navigate(browsertest.Serve(t, filepath.Dir(index))))
	follow(t, tab, ".cross td a", "iframe")
	awaitPlayer(t, tab, "calm v rash")

	const canvas = `document.querySelector("iframe").contentDocument.querySelector("canvas")`
	browsertest.Eval[bool](tab, canvas+`.dispatchEvent(new KeyboardEvent("keydown", {code: "Home"}))`)
	browsertest.Eval[bool](tab, canvas+`.dispatchEvent(new KeyboardEvent("keydown", {code: "ArrowRight"}))`)
	tab.Await(canvas + `.ariaLabel.includes("tick 1 of")`)
	browsertest.Eval[bool](tab, canvas+`.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(), true`)
	awaitNotice(tab, "The player had to start again")
	tab.Await(canvas + `?.ariaLabel?.includes("calm v rash | tick 1 of")`)

	browsertest.Eval[string](tab, `location.hash = location.hash.replace("/1/1", "/77/1")`)
	awaitNotice(tab, "no such battle on seed 77")
	assert.Empty(t, texts(tab, "iframe, [aria-current]"), "the last battle does not play on")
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

	stdoutOf(t, "rw1tour", "replay", "--db", db, battle.ID, "--show", "--at", "3", "--debug", "2", "--record", folder+"/saved.rw1r", "--png", folder+"/3.png")
	assert.Equal(t, "--replay=- --at 3 --debug 2\n", stdoutOf(t, "cat", folder+"/arguments"))
	assert.FileExists(t, folder+"/3.png")
	for _, name := range []string{"/saved.rw1r", "/shown.rw1r"} {
		recorded, err := replay.Decode([]byte(stdoutOf(t, "cat", folder+name)))
		require.NoError(t, err)
		assert.Equal(t, battle.Ticks, recorded.Ticks())
	}
	assert.Contains(t, stdoutOf(t, "sh", "-c", "! "+battle.Command+" --record '"+db+"' 2>&1"), "it is a database")
}
