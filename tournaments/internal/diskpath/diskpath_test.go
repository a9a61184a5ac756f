//go:build unix

package diskpath

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestResolveGoesWhereTheSystemWould(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.MkdirAll(root+"/real/sub", 0o777))
	require.NoError(t, os.Symlink("real/sub", root+"/link"))
	t.Chdir(root + "/link")

	for path, want := range map[string]string{
		"new.db":                      "/real/sub/new.db",
		"../new.db":                   "/real/new.db",
		"../../link/../new.db":        "/real/new.db",
		root + "/link/..":             "/real",
		root + "/link/../new/deeper/": "/real/new/deeper",
	} {
		got, err := Resolve(path)
		require.NoError(t, err, path)
		assert.Equal(t, root+want, got, path)
	}
	_, err = Resolve("missing/../new.db")
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestCauseNamesNoPath(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for _, err := range []error{
		os.Remove(missing),
		os.Rename(missing, missing+"2"),
		&os.PathError{Op: "open", Path: "outer", Err: os.Remove(missing)},
	} {
		assert.EqualError(t, Cause(err), "no such file or directory", err)
	}
}
