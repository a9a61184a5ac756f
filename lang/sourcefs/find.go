// Package sourcefs gives includes and lists one view of an author's files: a
// [Finder] for names that are spelled otherwise on disk, and [Confine] for a
// folder that no link can lead out of.
package sourcefs

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Finder finds files by the names that authors write. The name on disk may
// differ in letter case, which DOS and Windows ignore; in how accents are
// composed, which macOS changes; and in its encoding, since an old archive
// unpacks to names in a Russian code page.
//
// A Finder remembers what it has seen, so it suits one job, such as one compilation.
type Finder struct {
	FS fs.FS

	listings map[string]listing // by folder
	exact    map[string]bool    // what isExact said, by path
}

// listing has the names in a folder, by their [key].
type listing map[string][]string

// Find returns the name under which FS holds a file or folder. The name must be
// clean, with forward slashes. An exact match wins; any other must be the only
// one. If there is none, the error is [fs.ErrNotExist].
func (f *Finder) Find(name string) (string, error) {
	if f.listings == nil {
		f.listings = map[string]listing{}
		f.exact = map[string]bool{}
	}
	found := "."
	if path.IsAbs(name) {
		found = "/"
	}
	for base := range strings.SplitSeq(strings.TrimPrefix(name, "/"), "/") {
		var err error
		found, err = f.findIn(found, base)
		if err != nil {
			return "", err
		}
	}
	return found, nil
}

func (f *Finder) findIn(parent, base string) (string, error) {
	if base == "." || base == ".." || f.isExact(parent, base) {
		return path.Join(parent, base), nil
	}
	switch matches := f.list(parent)[key(base)]; {
	case slices.Contains(matches, base):
		return path.Join(parent, base), nil
	case len(matches) == 1:
		return path.Join(parent, matches[0]), nil
	case len(matches) > 1:
		return "", fmt.Errorf("it could be %q or %q, which differ only in letter case or encoding", matches[0], matches[1])
	}
	return f.findUnlisted(path.Join(parent, base))
}

// isExact saves listing a folder, which may hold thousands of robots. That a name
// exists proves its spelling only if the file system heeds letter case.
func (f *Finder) isExact(parent, base string) bool {
	name := path.Join(parent, base)
	if exact, known := f.exact[name]; known {
		return exact
	}
	exists := func(base string) bool {
		_, err := fs.Stat(f.FS, path.Join(parent, base))
		return err == nil
	}
	otherCase := strings.ToUpper(base)
	if otherCase == base {
		otherCase = strings.ToLower(base)
	}
	f.exact[name] = exists(base) && !exists(otherCase)
	return f.exact[name]
}

// findUnlisted serves a folder that may be entered but not listed.
func (f *Finder) findUnlisted(name string) (string, error) {
	_, err := fs.Stat(f.FS, name)
	if err == nil {
		return name, nil
	}
	for _, missing := range [...]error{fs.ErrNotExist, fs.ErrInvalid, syscall.ENAMETOOLONG, syscall.ENOTDIR, syscall.EINVAL} {
		if errors.Is(err, missing) {
			return "", fs.ErrNotExist
		}
	}
	return "", err
}

func (f *Finder) list(folder string) listing {
	if names, known := f.listings[folder]; known {
		return names
	}
	names := listing{}
	// Opening a named pipe would wait for ever, so look before opening.
	if info, err := fs.Stat(f.FS, folder); err == nil && info.IsDir() {
		entries, _ := fs.ReadDir(f.FS, folder) // what is not listed is tried by its exact name
		for _, entry := range entries {
			names.add(entry.Name())
		}
	}
	f.listings[folder] = names
	return names
}

// add files a name under each of its readings. A short name is too little text
// to tell its code page by, and some names in CP866 are also valid UTF-8.
func (l listing) add(name string) {
	keys := []string{key(name)}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		for _, page := range [...]*charmap.Charmap{charmap.CodePage866, charmap.Windows1251, charmap.KOI8R} {
			text, _ := page.NewDecoder().String(name) // every byte decodes
			keys = append(keys, key(text))
		}
	}
	slices.Sort(keys)
	for _, k := range slices.Compact(keys) {
		l[k] = append(l[k], name)
	}
}

// key is the same for names that differ only in letter case or composition.
func key(name string) string {
	if !utf8.ValidString(name) {
		return name
	}
	return strings.ToLower(strings.ToUpper(norm.NFC.String(name)))
}
