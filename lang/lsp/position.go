package lsp

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/source"
)

const (
	byteOrderMark = "\uFEFF"
	lineBreaks    = "\r\n\u2028\u2029"

	// markSpacing bounds the work of one conversion, however long the line.
	markSpacing = 64
)

// positionMap converts between offsets in the compiler's text and the protocol's
// positions, whose columns count UTF-16 units.
//
// The two disagree about lines. The protocol ends one at each LF, CR LF and CR. The
// compiler also ends one at U+2028 and U+2029, takes CR CR LF as a single end, and
// drops a byte order mark. What stands between the breaks is the same for both, so
// the map walks the two texts in step, and marks where each such run starts.
type positionMap struct {
	text  string
	marks []mark // in the order of both offsets and positions
}

type mark struct {
	offset   int
	position protocol.Position
}

// newPositionMap takes the compiler's text, and the same text as an editor holds it.
func newPositionMap(text, shown string) *positionMap {
	m := &positionMap{text: text}
	rest := strings.TrimLeft(shown, byteOrderMark)
	at := mark{position: protocol.Position{Character: uint32((len(shown) - len(rest)) / len(byteOrderMark))}}
	for {
		m.marks = append(m.marks, at)
		length := strings.IndexAny(rest, lineBreaks)
		if length != 0 {
			at = m.markRun(at)
		}
		if length < 0 || at.offset == len(text) {
			return m
		}
		lineBreak, size := utf8.DecodeRuneInString(rest[length:])
		if strings.HasPrefix(rest[length:], "\r\n") {
			size = len("\r\n")
		}
		rest = rest[length+size:]
		at.position.Character++
		if lineBreak == '\r' || lineBreak == '\n' {
			at.position = protocol.Position{Line: at.position.Line + 1}
		}
		if text[at.offset] == '\n' {
			at.offset++
		}
	}
}

// markRun marks the rest of one of the compiler's lines, and returns its end.
func (m *positionMap) markRun(at mark) mark {
	for at.offset < len(m.text) && m.text[at.offset] != '\n' {
		if at.offset-m.marks[len(m.marks)-1].offset >= markSpacing {
			m.marks = append(m.marks, at)
		}
		at = m.after(at)
	}
	return at
}

// after returns the place one character further along the line.
func (m *positionMap) after(at mark) mark {
	r, size := utf8.DecodeRuneInString(m.text[at.offset:])
	at.offset += size
	at.position.Character += uint32(utf16.RuneLen(r))
	return at
}

func (m *positionMap) position(offset int32) protocol.Position {
	next, _ := slices.BinarySearchFunc(m.marks, int(offset)+1, func(at mark, offset int) int { return cmp.Compare(at.offset, offset) })
	at := m.marks[next-1]
	for at.offset < int(offset) {
		at = m.after(at)
	}
	return at.position
}

// offset takes a position past the end of its line to mean that end. The compiler
// lacks some lines, such as the empty one within CR CR LF, and then exists is false.
func (m *positionMap) offset(wanted protocol.Position) (offset int32, exists bool) {
	i, found := slices.BinarySearchFunc(m.marks, wanted, func(at mark, wanted protocol.Position) int {
		return cmp.Or(cmp.Compare(at.position.Line, wanted.Line), cmp.Compare(at.position.Character, wanted.Character))
	})
	if !found {
		i = max(i-1, 0)
	}
	at, end := m.marks[i], len(m.text)
	if at.position.Line != wanted.Line {
		return int32(end), false
	}
	if i+1 < len(m.marks) {
		end = m.marks[i+1].offset
	}
	for at.offset < end && m.text[at.offset] != '\n' && at.position.Character < wanted.Character {
		at = m.after(at)
	}
	return int32(at.offset), m.position(int32(at.offset)).Line == wanted.Line
}

// shownText returns a file as an editor would hold it, with its own line breaks.
// The decoder does not say which encoding it found, so each is tried against its
// result. Any one code page will do for them all, since they agree on the breaks.
func shownText(data []byte, decoded string) string {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(data) // what is wrong is replaced
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	for _, reading := range [...][]byte{data, little, big} {
		// The mark keeps the decoder from taking the bytes for anything but UTF-8.
		if text, err := decode.Text(append([]byte(byteOrderMark), reading...), decode.UTF8); err == nil && text == decoded {
			return strings.TrimPrefix(string(reading), byteOrderMark)
		}
	}
	reading, _ := charmap.CodePage866.NewDecoder().Bytes(data)
	return string(reading)
}

// asShown returns a file with the line breaks that an editor has or would find.
func (r *robot) asShown(file *source.File) string {
	if text, open := r.folder.unsaved[file.Path]; open {
		return text
	}
	if data, read := r.folder.saved[file.Path]; read {
		return shownText(data, file.Text)
	}
	return file.Text
}

func (r *robot) positionsIn(file *source.File) *positionMap {
	if r.positionMaps[file] == nil {
		r.positionMaps[file] = newPositionMap(file.Text, r.asShown(file))
	}
	return r.positionMaps[file]
}

func (r *robot) rangeOf(span source.Span) protocol.Range {
	positions := r.positionsIn(span.File)
	return protocol.Range{Start: positions.position(span.Start), End: positions.position(span.End)}
}

func (s *server) locationOf(r *robot, span source.Span) protocol.Location {
	return protocol.Location{URI: s.uriOf(span.File.Path), Range: r.rangeOf(span)}
}
