// Package teamzip makes the zip that an entrant sends to a contest server, out of a
// folder, a robot or a list. The same files always give the same bytes, so that the
// server can recognise a repeated upload.
package teamzip

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/lang/sourcefs"
	"github.com/rw1g/rw1/tournaments/admit"
)

// Make returns the zip of what a command line's argument names. A zip is taken as it
// is, and a folder whole. Anything else is one team, as the finder finds it, with
// only the files that it needs. A team with problems is no error, since those are
// for the server's receipt to give.
func Make(finder entries.Finder, arg string) ([]byte, error) {
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return ofFolder(arg)
	case !strings.EqualFold(filepath.Ext(arg), ".zip"):
		return ofTeam(finder, arg)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", arg, files.Cause(err))
	}
	return ofZip(finder.Disk, arg, info)
}

func ofFolder(path string) ([]byte, error) {
	c := newContents(sourcefs.Confine(path))
	if err := c.addAll(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	data, err := c.zip()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

func ofTeam(finder entries.Finder, arg string) ([]byte, error) {
	found, err := finder.Find([]string{arg})
	if err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s names %d teams, and an entrant sends one", arg, len(found))
	}
	entry := found[0]
	c, err := contentsOf(entry)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", entry.File, err)
	}
	data, err := c.zip()
	if err != nil {
		return nil, fmt.Errorf("%v: %w", entry.File, err)
	}
	if err := checkSameTeam(finder.Reader, entry, data); err != nil {
		return nil, err
	}
	return data, nil
}

func ofZip(disk *files.Disk, path string, info fs.FileInfo) ([]byte, error) {
	switch {
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: %w", path, errNotPlain)
	case info.Size() > admit.DefaultBytes:
		return nil, fmt.Errorf("%s: %w", path, errTooManyBytes)
	}
	data, err := disk.ReadFile(path, admit.DefaultBytes)
	if err != nil {
		return nil, err
	}
	// Whatever else is wrong with the zip is for the server's receipt to say.
	if err := measureZip(data); errors.Is(err, errTooManyBytes) || errors.Is(err, errTooManyFiles) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// measureZip holds a zip to the quotas by the sizes that it states, and unpacks nothing.
func measureZip(data []byte) error {
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	c := newContents(packed)
	if err := c.addAll(); err != nil {
		return err
	}
	return c.checkBytes(int64(len(data)))
}
