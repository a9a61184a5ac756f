package files

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/vm"
)

// Kind is a kind of file. Its value is what messages call it.
type Kind string

// The kinds of file that the programs write.
const (
	CompiledRobot Kind = "a compiled robot"
	Database      Kind = "a database"
	GIF           Kind = "a GIF animation"
	Map           Kind = "a map"
	Page          Kind = "a web page"
	PNG           Kind = "a PNG picture"
	Replay        Kind = "a replay"
	Source        Kind = "a robot's source"
)

const unknown Kind = ""

const databaseSignature = "SQLite format 3\x00"

var kindOfExtension = map[string]Kind{
	".rw0": CompiledRobot, ".db": Database, ".gif": GIF, ".map": Map, ".html": Page, ".htm": Page, ".png": PNG,
	".rw1r": Replay, ".rw1": Source, ".rwi": Source,
}

// sampleSize is how much of a file is read to tell its kind. It holds the largest map.
const sampleSize = 1 << 20

// kindOfFile goes by a file's contents. Only when they say nothing, as when the
// file is damaged, does it go by the extension.
func kindOfFile(path string) (Kind, error) {
	file, err := os.Open(path)
	if err != nil {
		return unknown, err
	}
	defer file.Close()
	sample, err := io.ReadAll(io.LimitReader(file, sampleSize))
	if kind := kindOfContents(sample); kind != unknown || err != nil {
		return kind, err
	}
	return kindOfName(path), nil
}

func kindOfName(path string) Kind { return kindOfExtension[strings.ToLower(filepath.Ext(path))] }

func kindOfContents(sample []byte) Kind {
	beginsWith := func(signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(sample, []byte(s)) })
	}
	switch {
	case vm.IsCompiled(sample):
		return CompiledRobot
	case beginsLikeReplay(sample):
		return Replay
	case beginsWith(databaseSignature):
		return Database
	case beginsWith("\x89PNG"):
		return PNG
	case beginsWith("GIF87a", "GIF89a"):
		return GIF
	case beginsWith("<!doctype html", "<!DOCTYPE html"):
		return Page
	}
	var byContent lang.Encoding
	text, err := lang.Decode(sample, byContent)
	if err != nil {
		return unknown
	}
	if field, err := arena.ParseMap("", text); err == nil && len(field.Starts) > 0 {
		return Map
	}
	if load.LooksLikeSource(text) {
		return Source
	}
	return unknown
}

// signatureSize is how many bytes tell a replay from other files.
const signatureSize = 4

func beginsLikeReplay(sample []byte) bool {
	if len(sample) < signatureSize {
		return false
	}
	_, err := replay.Decode(sample[:signatureSize])
	return !errors.Is(err, replay.ErrNotReplay)
}

// IsReplay reports whether a path has a replay's extension, or leads to a replay.
func IsReplay(path string) bool {
	return kindOfName(path) == Replay || beginsLikeReplay(startOf(path, signatureSize))
}

// startOf returns the first bytes of a plain file, and none of anything else, since
// reading from a pipe would use up what a robot is to be read from.
func startOf(path string, size int) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(size))) // what cannot be read has no signature
	return start
}
