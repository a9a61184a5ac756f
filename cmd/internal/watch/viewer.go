// Package watch gets a battle in front of a person: it starts rw1view, and
// opens pages in a browser.
package watch

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/rw1g/rw1/arena/replay"
)

const viewerName = "rw1view"

// ErrNoViewer says that rw1view is not installed.
var ErrNoViewer = errors.New(viewerName + " is not beside this program or on the PATH; 'make install' installs it")

// HasDisplay reports whether a window would appear before the user.
func HasDisplay() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.Getenv("SSH_CONNECTION") == ""
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

// Show runs rw1view on a battle, and waits for it to end. Any robots among the
// arguments are what the viewer recompiles.
func Show(recorded *replay.Replay, args []string) error {
	path, err := FindProgram(viewerName)
	if err != nil {
		return ErrNoViewer
	}
	file, err := recorded.Encode()
	if err != nil {
		return err
	}
	command := exec.Command(path, append([]string{"--replay=-"}, args...)...)
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(file), os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s failed: %w", viewerName, err)
	}
	return nil
}

// FindProgram returns the path of another of the programs. It prefers the one that
// was installed along with this one.
func FindProgram(name string) (string, error) {
	if self, err := os.Executable(); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), name)); err == nil {
			return path, nil
		}
	}
	return exec.LookPath(name)
}
