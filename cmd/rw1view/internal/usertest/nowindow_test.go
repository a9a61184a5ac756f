//go:build linux

package usertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// ownCache moves the user's home and cache, and leaves Go's folders where they are.
func ownCache(t *testing.T, folder string) []string {
	env := []string{"HOME=" + folder, "XDG_CACHE_HOME=" + folder}
	for _, name := range []string{"GOCACHE", "GOMODCACHE"} {
		env = append(env, name+"="+strings.TrimSpace(output(t, exec.Command("go", "env", name))))
	}
	return env
}

func TestNoDisplay(t *testing.T) {
	viewer, folder := build(t, "rw1view", "window"), duelFolder(t)
	assert.Contains(t, output(t, command(t, folder, nil, viewer, "--help")), "Usage: rw1view")
	assert.Contains(t, output(t, command(t, folder, []string{"DISPLAY=" + folder + "/gone:0"}, viewer, "--version")), "rules version")
	assert.Contains(t, output(t, command(t, folder, ownCache(t, folder), viewer)), "Open that file in a browser")
}

func TestCompletionWithAndWithoutTheWindow(t *testing.T) {
	folder := duelFolder(t)
	env := []string{"PATH=" + filepath.Dir(build(t, "rw1duel", ""))}
	ask := func(tag string, words ...string) string {
		answer, err := command(t, folder, env, append([]string{build(t, "rw1view", tag)}, words...)...).Output()
		require.NoError(t, err)
		return string(answer)
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		script := ask("", "--completion", shell)
		assert.Contains(t, script, "rw1view")
		assert.Equal(t, script, ask("window", "--completion", shell))
	}
	for _, tag := range []string{"", "window"} {
		assert.Equal(t, "room.map\n:4\n", ask(tag, "__completeNoDesc", "-gr", "--map", "ro"))
	}
}

func TestTheOptionsOfRw1duelAreIgnored(t *testing.T) {
	folder := duelFolder(t)
	words := append([]string{build(t, "rw1view", ""), "--json", "--trace", "1", "--profile=2", "--record", "b.rw1r", "--strip"}, duel...)
	assert.Contains(t, output(t, command(t, folder, ownCache(t, folder), words...)), "The battle is in")
	assert.NoFileExists(t, filepath.Join(folder, "b.rw1r"))
	assert.NotContains(t, output(t, command(t, folder, nil, build(t, "rw1view", ""), "--help")), "--record")
}

func TestWithoutAWindowTheBrowserOpens(t *testing.T) {
	folder := duelFolder(t)
	write(t, folder, "browser", "#!/bin/sh\ncp \"$1\" opened.tmp && mv opened.tmp opened.html\n")
	env := append(ownCache(t, folder), "BROWSER="+filepath.Join(folder, "browser"))
	said := output(t, command(t, folder, env, append([]string{build(t, "rw1view", "")}, duel...)...))
	assert.Regexp(t, "The battle is in "+regexp.QuoteMeta(folder)+"/rw1(view)?/battle.html", said)
	await(t, `{"replay":"`, func() string {
		page, _ := os.ReadFile(filepath.Join(folder, "opened.html"))
		return string(page[:min(len(page), 2000)])
	})
}

func TestWhenDuelStartsTheViewer(t *testing.T) {
	script, folder := browsertest.Need(t, "script"), duelFolder(t)
	require.NoError(t, os.Link(build(t, "rw1duel", ""), filepath.Join(folder, "rw1duel")))
	onTerminal := func(display, options string) string {
		env := []string{"DISPLAY=" + display, "PATH=" + folder, "SHELL=/bin/sh"}
		return output(t, command(t, folder, env, script, "--quiet", "--return", "--command", "rw1duel "+options, os.DevNull))
	}
	assert.Contains(t, onTerminal("stand-in", "idler"), "install rw1view")

	write(t, folder, "rw1view", "#!/bin/sh\necho viewer \"$@\"\n")
	assert.Contains(t, onTerminal("stand-in", "idler -dm --record b.rw1r"), "viewer --replay=- idler -dm")
	assert.Contains(t, onTerminal("", "idler"), "There is no display")
	for _, quiet := range []string{"idler -f2", "idler --json", "idler | /bin/cat", "--replay b.rw1r"} {
		assert.NotRegexp(t, "view|display", onTerminal("stand-in", quiet), quiet)
	}
}

func TestOnlyTheViewerLinksEbiten(t *testing.T) {
	const programs = "github.com/rw1g/rw1/cmd/"
	linked := output(t, exec.Command("go", "list", "-deps", "-tags", "window", programs+"rw1duel", programs+"rw1comp", programs+"rw1tour"))
	assert.Contains(t, linked, "arena/scene")
	assert.NotContains(t, linked, "ebiten")
}
