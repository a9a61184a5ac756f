//go:build !wasm

package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/report"
)

func TestAHostedSiteHasNothingInlineAndLeadsToItsHost(t *testing.T) {
	site := siteOf(t, smallLeague(t))
	published := pagesOf(t, site)
	site.Host = &report.Host{Name: "<Cup>", Root: "../", Links: []report.Link{{Text: "Mine", Path: "entry"}}, Note: "<p>A note</p>"}
	hosted := pagesOf(t, site)

	for _, path := range hosted.Paths() {
		require.True(t, hosted.Has(path))
		if page := render(t, hosted, path); strings.HasSuffix(path, ".html") {
			root := strings.Repeat("../", 1+strings.Count(path, "/"))
			assert.Contains(t, page, `<a href="`+root+`entry">Mine</a>`)
			assert.Contains(t, page, "&lt;Cup&gt;")
			assert.NotRegexp(t, `<script>|<style|style=|\?v=`, page)
			assert.False(t, hosted.Immutable(path))
		}
	}
	assert.Contains(t, render(t, hosted, "index.html"), "<p>A note</p>")

	script := strings.TrimSuffix(report.TeamPath("fast"), ".html") + ".js"
	assert.False(t, hosted.Immutable(script))
	assert.Equal(t, render(t, published, teamFile(t, published, "fast", ".js")), render(t, hosted, script))

	site.ResultsOnly = true
	lineupOf := func(team string) []string {
		return find(`"lineup":"(\w+)"`, render(t, pagesOf(t, site), strings.TrimSuffix(report.TeamPath(team), ".html")+".js"))
	}
	require.NotEmpty(t, lineupOf("fast"))
	assert.Equal(t, lineupOf("fast"), lineupOf("slow"), "a hash would tell of the code")
}
