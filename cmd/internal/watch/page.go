package watch

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/rw1g/rw1/cmd/internal/files"
)

// SavePage writes a page where the browser can read it, over the one before, and
// returns its path.
func SavePage(disk *files.Disk, page []byte) (string, error) {
	path, err := pagePath()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, disk.Write(files.Output{Path: path, Kind: files.Page, Data: page})
}

// pagePath is in the user's cache, unless the browser may be a snap, as Ubuntu's
// are. A snap has a /tmp of its own, and cannot read the hidden folders at home.
func pagePath() (string, error) {
	if home, err := os.UserHomeDir(); err == nil && hasSnaps(home) {
		return filepath.Join(home, "rw1view", "battle.html"), nil
	}
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "rw1", "battle.html"), err
}

func hasSnaps(home string) bool {
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	}
	return runtime.GOOS == "linux" && slices.ContainsFunc([]string{"/snap", "/var/lib/snapd", filepath.Join(home, "snap")}, exists)
}
