// Package source holds what every pass shares: files, places in them, and the
// report of what is wrong there.
package source

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/decode"
)

// MaxFileSize is the most bytes in one source file.
const MaxFileSize = 1 << 20

// File is the decoded text of a robot or an include.
type File struct {
	Path    string // as diagnostics show it
	Name    string // relative to the robot's folder, with forward slashes
	Text    string
	Index   int // the main file is 0, and includes follow as they are first read
	BuiltIn bool

	lineStarts []int
	digest     *[sha256.Size]byte
}

// Load sets the file's text from its bytes.
func (f *File) Load(data []byte, encoding decode.Encoding) (err error) {
	if len(data) > MaxFileSize {
		return fmt.Errorf("the file is over the limit of %d MiB", MaxFileSize>>20)
	}
	f.Text, err = decode.Text(data, encoding)
	return err
}

// Digest returns a hash of the text.
func (f *File) Digest() [sha256.Size]byte {
	if f.digest == nil {
		f.digest = new(sha256.Sum256([]byte(f.Text)))
	}
	return *f.digest
}

// Locate returns the number, from 1, of the line that holds an offset, and the
// text on that line before it.
func (f *File) Locate(offset int32) (line int, before string) {
	line, _ = slices.BinarySearch(f.starts(), int(offset)+1)
	return line, f.Text[f.starts()[line-1]:offset]
}

// Line returns a line without its end. Past the last line it is empty.
func (f *File) Line(number int) Span {
	starts, end := f.starts(), len(f.Text)
	switch {
	case number > len(starts):
		return Span{f, int32(end), int32(end)}
	case number < len(starts):
		end = starts[number] - len("\n")
	}
	return Span{f, int32(starts[number-1]), int32(end)}
}

func (f *File) starts() []int {
	if f.lineStarts == nil {
		f.lineStarts = make([]int, 1, strings.Count(f.Text, "\n")+1)
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	}
	return f.lineStarts
}

// Span is a run of bytes in a file. What a macro produces has the span of the
// macro's use, which is what the author wrote.
type Span struct {
	File       *File
	Start, End int32
}

// Where returns the span itself, so that whatever embeds one has a place.
func (s Span) Where() Span { return s }

// Text returns the text that the span covers.
func (s Span) Text() string { return s.File.Text[s.Start:s.End] }

// Line returns the number of the line on which the span starts.
func (s Span) Line() int {
	line, _ := s.File.Locate(s.Start)
	return line
}

// LineFrom is [Span.Line] for a span that is likely to start on a line or just below.
func (s Span) LineFrom(likely int) int {
	const near = 4
	starts := s.File.starts()
	for line := max(likely, 1); line < min(likely+near, len(starts)); line++ {
		if starts[line-1] <= int(s.Start) && int(s.Start) < starts[line] {
			return line
		}
	}
	return s.Line()
}

// To returns the span extended to the end of a later one in the same file.
func (s Span) To(last Span) Span {
	if last.File == s.File {
		s.End = max(s.End, last.End)
	}
	return s
}

// After returns the empty span at the end of this one.
func (s Span) After() Span { return Span{s.File, s.End, s.End} }

// SeenFrom names the span's line in a message about another span.
func (s Span) SeenFrom(other Span) string {
	if s.File == other.File {
		return fmt.Sprintf("line %d", s.Line())
	}
	return fmt.Sprintf("line %d of %s", s.Line(), s.File.Name)
}
