package teamzip

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/tournaments/admit"
)

var (
	errTooManyBytes = fmt.Errorf("the zip and the files in it are over an entrant's quota of %d MiB", admit.DefaultBytes>>20)
	errTooManyFiles = fmt.Errorf("the zip and the files in it are over an entrant's quota of %d files", admit.DefaultFiles)
	errNotPlain     = errors.New("it is a pipe, a device or a link to a folder, and not a plain file")
)

// contents is the files that are to go into a zip. Each is held to the quotas as it
// is added, and none is read until all have been.
type contents struct {
	folder fs.FS
	sizes  map[string]int64 // by name
	bytes  int64
}

func newContents(folder fs.FS) *contents {
	return &contents{folder: folder, sizes: map[string]int64{}}
}

func (c *contents) add(name string) error {
	if _, added := c.sizes[name]; added {
		return nil
	}
	info, err := fs.Stat(c.folder, name)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", name, files.Cause(err))
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: %w", name, errNotPlain)
	case len(c.sizes) == admit.DefaultFiles-1: // the zip counts as a file too
		return errTooManyFiles
	}
	if err := c.checkBytes(info.Size()); err != nil {
		return err
	}
	c.sizes[name] = info.Size()
	c.bytes += info.Size()
	return nil
}

// checkBytes returns an error if some more bytes would pass the quota.
func (c *contents) checkBytes(more int64) error {
	if more > admit.DefaultBytes-c.bytes {
		return errTooManyBytes
	}
	return nil
}

// zip packs the files in the order of their names, without their times or modes.
func (c *contents) zip() ([]byte, error) {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(c.sizes)) {
		if err := c.pack(writer, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, files.Cause(err))
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	if err := c.checkBytes(int64(data.Len())); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

func (c *contents) pack(writer *zip.Writer, name string) error {
	file, err := c.folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	packed, err := writer.Create(name)
	if err != nil {
		return err
	}
	// A file that is still growing must not pass the quota.
	_, err = io.Copy(packed, io.LimitReader(file, c.sizes[name]))
	return err
}
