package load_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/rw1g/rw1/robots/load"
)

const robot = "ROBOT \"r\"\nSTART: LEFT\nEND\n"

type files map[string]string

func (f files) with(name, text string) files {
	f[name] = text
	return f
}

// folder returns the files as a stranger's.
func (f files) folder() *load.Folder {
	memory := fstest.MapFS{}
	for name, text := range f {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return &load.Folder{FS: memory}
}

// trusted returns the files as the user's own.
func (f files) trusted() *load.Folder { return &load.Folder{FS: f.folder().FS, Trusted: true} }

// transcript is a loader that keeps its warnings.
type transcript struct {
	load.Loader
	said []string
}

func newTranscript() *transcript {
	t := new(transcript)
	t.Warn = func(message string) { t.said = append(t.said, message) }
	return t
}

// of returns the warnings and then the items, with "|" between them.
func (t *transcript) of(items []load.Item, err error) (string, error) {
	for _, item := range items {
		switch {
		case item.Robot != nil:
			t.said = append(t.said, filepath.ToSlash(item.Robot.String()))
		case item.Supplies != nil:
			t.said = append(t.said, fmt.Sprint(*item.Supplies))
		default:
			t.said = append(t.said, strings.TrimSuffix("--"+item.Option+"="+item.Value, "="))
		}
	}
	return strings.Join(t.said, "|"), err
}

func readList(list load.File) (string, error) {
	t := newTranscript()
	return t.of(t.List(list))
}
