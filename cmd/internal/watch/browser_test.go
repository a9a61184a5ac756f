//go:build linux

package watch_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

func TestBROWSERFollowsTheConvention(t *testing.T) {
	t.Chdir(t.TempDir())
	const page, script = "/a $b/100%s.html", "#!/bin/sh\nprintf '[%s]' \"$@\" >opened\n"
	for _, name := range []string{"fox", "my fox"} {
		require.NoError(t, os.WriteFile(name, []byte(script), 0o755))
	}
	for browser, want := range map[string]string{
		"./fox":                          "[" + page + "]",
		"./my fox":                       "[" + page + "]",
		"./fox --new-tab":                "[--new-tab][" + page + "]",
		`"./my fox" -P 'at work'`:        "[-P][at work][" + page + "]",
		"./fox --app=%s --zoom=50%%":     "[--app=" + page + "][--zoom=50%]",
		"./missing::false:./my fox:true": "[" + page + "]",
	} {
		t.Setenv("BROWSER", browser)
		require.NoError(t, watch.Browse(page), browser)
		opened, err := os.ReadFile("opened")
		require.NoError(t, err, browser)
		assert.Equal(t, want, string(opened), browser)
		require.NoError(t, os.Remove("opened"))
	}

	t.Setenv("BROWSER", "./missing:false")
	err := watch.Browse(page)
	assert.ErrorContains(t, err, "./missing")
	assert.ErrorContains(t, err, "false: exit status 1")
}

func TestAPageIsSavedWhereASnapCanReadIt(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	require.NoError(t, os.Mkdir(filepath.Join(home, "snap"), 0o755))
	path, err := watch.SavePage(new(files.Disk), []byte("page"))
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "rw1view", "battle.html"), path)
	assert.FileExists(t, path)
}
