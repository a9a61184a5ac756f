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
func (in *Inputs) Write(outputs ...Output) error {
	if err := in.Check(outputs...); err != nil {
		return err
	}
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			d.discard()
		}
	}()
	for _, output := range outputs {
		d, err := newDraft(output)
		if err != nil {
			return writeError(output, err)
		}
		if d.isStream() {
			// Nothing of a stream is written in advance, so it can still fail, and goes first.
			drafts = slices.Insert(drafts, 0, d)
		} else {
			drafts = append(drafts, d)
		}
	}
	for _, d := range drafts {
		if err := d.commit(); err != nil {
			return writeError(d.Output, err)
		}
	}
	return nil
}

func writeError(output Output, err error) error {
	return fmt.Errorf("cannot write %s: %w", output.Path, Cause(err))
}

// Create is [Inputs.Write] for files that must not exist yet.
func (in *Inputs) Create(outputs ...Output) error {
	for _, output := range outputs {
		if _, err := os.Lstat(output.Path); err == nil {
			return fmt.Errorf("will not write %s: it exists already", output.Path)
		}
	}
	return in.Write(outputs...)
}
