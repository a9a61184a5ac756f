package files

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// WriteFile writes data to a path; see [Inputs.Write].
func (in *Inputs) WriteFile(path string, data []byte) error {
	return in.Write(path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// Write replaces the file at a path with what produce writes. If anything
// fails, the old file is still there, unchanged.
func (in *Inputs) Write(path string, produce func(io.Writer) error) error {
	if err := in.CheckOutput(path); err != nil {
		return err
	}
	if err := replace(path, produce); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

// Create writes a new file, and refuses if there is one already.
func (in *Inputs) Create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("will not write %s: it exists already", path)
	}
	return in.WriteFile(path, data)
}

func replace(path string, produce func(io.Writer) error) error {
	existing, statErr := os.Stat(path)
	if stdout, err := os.Stdout.Stat(); statErr == nil && err == nil && os.SameFile(existing, stdout) {
		// A rename would unlink the file that the rest of the output goes to.
		return fill(os.Stdout, produce)
	}
	if statErr == nil && !existing.Mode().IsRegular() {
		// A rename would put a plain file in the place of a device or pipe.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(fill(file, produce), file.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}

	draft, err := createDraft(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if statErr == nil {
		// Some file systems have no permissions to keep.
		_ = draft.Chmod(existing.Mode().Perm())
	}
	if err := cmp.Or(fill(draft, produce), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// createDraft is os.CreateTemp with the permissions of an ordinary new file.
func createDraft(folder string) (*os.File, error) {
	for {
		name := filepath.Join(folder, fmt.Sprintf(".rw1-%08x.tmp", rand.Uint32()))
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func fill(file *os.File, produce func(io.Writer) error) error {
	out := bufio.NewWriter(file)
	return cmp.Or(produce(out), out.Flush())
}
