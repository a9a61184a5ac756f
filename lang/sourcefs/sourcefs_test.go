package sourcefs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang/sourcefs"
)

func write(t *testing.T, path, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Skip("this file system refuses the name:", err)
	}
}

func link(t *testing.T, target, path string) {
	if err := os.Symlink(target, path); err != nil {
		t.Skip("this system makes no links:", err)
	}
}

func TestFindForgivesSpelling(t *testing.T) {
	finder := sourcefs.Finder{FS: fstest.MapFS{
		"Lib/Walk.RWI": {}, "бои\u0306.rwi": {}, "ёж.rwi": {}, "twin": {}, "TWIN": {},
	}}
	for written, want := range map[string]string{
		"lib/walk.rwi": "Lib/Walk.RWI", "БОЙ.rwi": "бои\u0306.rwi", "е\u0308ж.rwi": "ёж.rwi", "TWIN": "TWIN", "LIB": "Lib",
	} {
		found, err := finder.Find(written)
		require.NoError(t, err, written)
		assert.Equal(t, want, found)
	}
	for _, missing := range []string{"walk.rwi", "twin/x", "бои.rwi", "../twin"} {
		_, err := finder.Find(missing)
		assert.ErrorIs(t, err, fs.ErrNotExist, missing)
	}
	_, err := finder.Find("Twin")
	assert.ErrorContains(t, err, `it could be "TWIN" or "twin"`)
}

// watchedFS ignores letter case, if told to, and counts the folders that are listed.
type watchedFS struct {
	fstest.MapFS
	ignoresCase bool
	listed      int
}

func (w *watchedFS) Stat(name string) (fs.FileInfo, error) {
	if w.ignoresCase {
		name = strings.ToLower(name)
	}
	return w.MapFS.Stat(name)
}

func (w *watchedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	w.listed++
	return w.MapFS.ReadDir(name)
}

func TestFindListsAFolderOnlyIfItMust(t *testing.T) {
	for _, c := range []struct {
		written     string
		ignoresCase bool
		listed      int
	}{{"a.rwi", false, 0}, {"A.RWI", false, 1}, {"A.RWI", true, 1}} {
		folder := &watchedFS{MapFS: fstest.MapFS{"a.rwi": {}}, ignoresCase: c.ignoresCase}
		finder := sourcefs.Finder{FS: folder}
		for range 2 {
			found, err := finder.Find(c.written)
			require.NoError(t, err)
			assert.Equal(t, "a.rwi", found)
		}
		assert.Equal(t, c.listed, folder.listed, c)
	}
}

func TestFindReadsCodePages(t *testing.T) {
	folder := t.TempDir()
	onDisk := map[string]string{
		"стая/волк.rw1": "\x91\x92\x80\x9f/\x82\x8e\x8b\x8a.RW1", // CP866, in capitals
		"рак":           "\xe0\xa0\xaa",                          // CP866 that is also valid UTF-8
		"лис.rw1":       "\xeb\xe8\xf1.rw1",                      // Windows-1251
		"кот.rw1":       "\xcb\xcf\xd4.rw1",                      // KOI8-R
	}
	for written, name := range onDisk {
		write(t, filepath.Join(folder, name), written)
	}
	finder := sourcefs.Finder{FS: sourcefs.Confine(folder)}
	for written := range onDisk {
		found, err := finder.Find(written)
		require.NoError(t, err, written)
		text, err := fs.ReadFile(finder.FS, found)
		require.NoError(t, err)
		assert.Equal(t, written, string(text))
	}
}

func TestConfineFollowsOnlyLinksThatStayInside(t *testing.T) {
	outside, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	t.Chdir(outside)
	write(t, "secret", "secret")
	write(t, "team/sub/file", "inside")
	write(t, "team/top", "inside")
	link(t, "team", "alias")
	for name, target := range map[string]string{
		"absolute": outside + "/team/sub/file", "relative": "sub/file", "chain": "absolute", "door": outside + "/team/sub",
		"by-alias": outside + "/alias/top", "sub/near": outside + "/team/sub/file", "sub/up": outside + "/team/top",
		"out": outside + "/secret", "out-missing": outside + "/missing", "climb": "../secret", "sibling": outside + "/team2/top",
		"through": outside + "/team/../secret", "exit": outside, "loop": outside + "/team/loop", "self": ".",
	} {
		link(t, target, filepath.Join("team", name))
	}

	team := sourcefs.Confine("alias")
	for _, name := range []string{"absolute", "relative", "chain", "door/file", "door/up", "by-alias"} {
		text, err := fs.ReadFile(team, name)
		require.NoError(t, err, name)
		assert.Equal(t, "inside", string(text))
	}
	for _, name := range []string{"out", "out-missing", "climb", "sibling", "through", "exit/secret"} {
		_, err := fs.ReadFile(team, name)
		assert.ErrorContains(t, err, "a link on its path leads outside the folder", name)
	}
	_, err = fs.ReadFile(team, "loop")
	assert.ErrorContains(t, err, "too many links")
	_, err = fs.ReadFile(team, strings.Repeat("self/", 8)+"top")
	assert.NoError(t, err)
	_, err = fs.ReadFile(team, strings.Repeat("self/", 9)+"top")
	assert.ErrorContains(t, err, "too many links")
	_, err = fs.ReadFile(team, "../secret")
	assert.ErrorIs(t, err, fs.ErrInvalid)

	sub, err := fs.Sub(team, "door")
	require.NoError(t, err)
	_, err = fs.ReadFile(sub, "near")
	assert.NoError(t, err)
	_, err = fs.ReadFile(sub, "up")
	assert.ErrorContains(t, err, "leads outside the folder")
}
