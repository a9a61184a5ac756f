package files

import (
	"fmt"
	"os"
	"slices"
)

// Output is a file to write.
type Output struct {
	Path string
	Kind Kind
	Data []byte
}

// Write writes each output, in place of any file of the same kind. It checks
// them all, and writes them all to temporary files, before it replaces any.
func (d *Disk) Write(outputs ...Output) error {
	if err := d.Check(outputs...); err != nil {
		return err
	}
	return Replace(outputs...)
}

// Replace is [Disk.Write] without the checks, for a command whose job is to change its inputs.
func Replace(outputs ...Output) error {
	var drafts []draft
	defer func() {
		for _, each := range drafts {
			each.discard()
		}
	}()
	for _, output := range outputs {
		each, err := newDraft(output)
		if err != nil {
			return writeError(output, err)
		}
		if each.isStream() {
			// Nothing of a stream is written in advance, so it can still fail, and goes first.
			drafts = slices.Insert(drafts, 0, each)
		} else {
			drafts = append(drafts, each)
		}
	}
	for _, each := range drafts {
		if err := each.commit(); err != nil {
			return writeError(each.Output, err)
		}
	}
	return nil
}

func writeError(output Output, err error) error {
	return fmt.Errorf("cannot write %s: %w", output.Path, Cause(err))
}

// Create is [Disk.Write] for files that must not exist yet.
func (d *Disk) Create(outputs ...Output) error {
	for _, output := range outputs {
		if _, err := os.Lstat(output.Path); err == nil {
			return fmt.Errorf("will not write %s: it exists already", output.Path)
		}
	}
	return d.Write(outputs...)
}
