//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/cmd/internal/playground"
	"github.com/rw1g/rw1/tournaments/summary"
)

// submitFromPlayground returns the text of the dialog with the server's answer.
func (g guest) submitFromPlayground() string {
	g.t.Helper()
	g.Do(chromedp.Click(chromedp.CSS("#submit")), chromedp.Click(chromedp.CSS("dialog button.main")))
	g.Await(`document.querySelector("dialog a")`)
	answer := g.text("dialog")
	g.Do(chromedp.Click(chromedp.CSS("dialog button")))
	g.Await(`!document.querySelector("dialog")`)
	return answer
}

func TestTheServedPlaygroundScoresAsRunDoesAndSubmits(t *testing.T) {
	t.Parallel()
	_, err := playground.Make(nil)
	browsertest.NeedBuilt(t, err)
	conditions := []string{"--field", "20x15", "--rule", "energy=4", "--ticks", "900"}
	const secretSeed = "7391846205174"
	contest := startServer(t, contestPath(t), append(conditions, "--seed", secretSeed, "--title", "<b>Cup</b>")...)
	assert.NotContains(t, contest.get("/playground", ""), secretSeed)

	ann := newGuest(t, contest)
	ann.AllowScripts(true)
	ann.Do(chromedp.EmulateViewport(1366, 768))
	ann.goTo("")
	ann.follow("#playground")
	ann.Await(`document.querySelector("#stage[aria-busy=false]")`)
	assert.Equal(t, "<b>Cup</b>", ann.text("#contest"))
	assert.Contains(t, ann.submitFromPlayground(), "Join the contest")

	ann.Do(chromedp.Click(chromedp.CSS("#score")))
	ann.Await(`document.querySelector("#result[aria-busy=false]")`)
	ann.Keep("playground-served")
	entrants := filepath.Dir(ann.Download("#download"))
	table := standings(t, append([]string{"run", "--entrants", entrants, "sparring", "--seed", "1", "--rounds", "100"}, conditions...)...).Standings
	own := table[slices.IndexFunc(table, func(s summary.Standing) bool { return s.Team == "My team" })]
	require.Greater(t, min(own.Wins, own.Draws, own.Losses), int64(1))
	assert.Equal(t, fmt.Sprintf("Score %.1f%% in 200 battles (95%% interval %.1f%% to %.1f%%): %d wins, %d draws, %d losses.",
		100*own.Score, 100*own.ScoreLow, 100*own.ScoreHigh, own.Wins, own.Draws, own.Losses), ann.text("#result"))

	ann.goTo("")
	ann.join("Ann")
	ann.follow("#playground")
	ann.Await(`document.querySelector(".cm-editor")`)
	assert.Contains(t, ann.submitFromPlayground(), "Submitted for Ann")
	assert.Contains(t, ann.submitFromPlayground(), "Submitted for Ann")
	ann.goTo("entry")
	assert.Equal(t, []string{"Version 1, playing"}, texts(ann.Tab, "#versions th a"), "the same team is the same version")
}
