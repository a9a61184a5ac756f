package watch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/rw1g/rw1/cmd/internal/files"
)

// SavePage writes a page into the user's cache, over the one before, and returns
// its path.
func SavePage(inputs *files.Inputs, page []byte) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, "rw1", "battle.html")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, inputs.Write(files.Output{Path: path, Kind: files.Page, Data: page})
}

// Browse opens a file in the program that BROWSER names, or in the desktop's browser.
func Browse(path string) error {
	opener := os.Getenv("BROWSER")
	switch {
	case opener != "":
	case !HasDisplay():
		return errors.New("there is no display")
	case runtime.GOOS == "darwin":
		opener = "open"
	default:
		opener = "xdg-open"
	}
	command := exec.Command(opener, path)
	if err := command.Start(); err != nil {
		return err
	}
	// An opener that fails does so at once. One that is the browser itself runs on.
	done := make(chan error, 1)
	go func() { done <- command.Wait() }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", opener, err)
		}
	case <-time.After(2 * time.Second):
	}
	return nil
}
