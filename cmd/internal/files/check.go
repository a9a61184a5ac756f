package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
)

// Check returns an error if an output would replace an input, or an existing
// file of another kind. It does not look at their Data.
func (d *Disk) Check(outputs ...Output) error {
	for _, output := range outputs {
		if err := d.CheckNotInput(output.Path); err != nil {
			return err
		}
		if err := checkKind(output); err != nil {
			return err
		}
	}
	return nil
}

// CheckNotInput returns an error if a path leads, by any name, to an input.
func (d *Disk) CheckNotInput(path string) error {
	existing, err := os.Stat(path)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err == nil && slices.ContainsFunc(d.read, func(input fs.FileInfo) bool { return os.SameFile(input, existing) }) {
		return fmt.Errorf("will not write %s: it is an input of this command", path)
	}
	return nil
}

func checkKind(output Output) error {
	existing, err := os.Stat(output.Path)
	if err != nil || isStream(existing) || existing.IsDir() || existing.Size() == 0 {
		return nil //nolint:nilerr // there is nothing to lose, and writing will say what is wrong
	}
	switch kind, err := kindOfFile(output.Path); {
	case err != nil:
		return writeError(output, err)
	case kind == output.Kind:
		return nil
	case kind == unknown:
		return fmt.Errorf("will not write %s: it exists already, and is not %s", output.Path, output.Kind)
	default:
		return fmt.Errorf("will not write %s: it is %s, and would be replaced by %s", output.Path, kind, output.Kind)
	}
}

// CheckWritable returns an error if a file is marked read-only, or if no other could be put in
// its place. A long job calls it first, so that its work is not lost at the end.
func CheckWritable(path string) error {
	output := Output{Path: path}
	if existing, err := os.Stat(path); err == nil && existing.Mode().Perm()&0o200 == 0 {
		return writeError(output, errors.New("it is read-only"))
	}
	trial, err := newDraft(output)
	if err != nil {
		return writeError(output, err)
	}
	trial.discard()
	return nil
}
