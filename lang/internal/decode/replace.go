package decode

import (
	"bytes"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Edit puts ASCII text in place of some bytes of what [Text] gives, which lie within one line.
type Edit struct {
	Start, End int
	ASCII      string
}

// Replace makes edits, which are in order, in the bytes of a file. Every other byte stays
// as it is, so the file keeps its encoding, its line ends and whatever follows a Ctrl-Z.
func Replace(data []byte, encoding Encoding, edits []Edit) ([]byte, error) {
	raw, err := characters(data, encoding)
	if err != nil {
		return nil, err
	}
	at := position{raw: raw, form: formOf(data, raw, encoding)}
	for strings.HasPrefix(at.raw, "\uFEFF") {
		at.pass(len("\uFEFF"))
	}
	var edited []byte
	copied := 0
	for _, edit := range edits {
		at.seek(edit.Start)
		edited = append(append(edited, data[copied:at.inData]...), at.form.encode(edit.ASCII)...)
		at.seek(edit.End)
		copied = at.inData
	}
	return append(edited, data[copied:]...), nil
}

// form is how a file stores its characters.
type form struct {
	size   func(text string) int
	encode func(ascii string) []byte
}

func formOf(data []byte, raw string, encoding Encoding) form {
	asBytes := func(ascii string) []byte { return []byte(ascii) }
	switch order, wide := utf16Order(data, encoding); {
	case wide:
		return form{
			size: func(text string) int { return 2 * len(utf16.Encode([]rune(text))) },
			encode: func(ascii string) []byte {
				units := make([]byte, 2*len(ascii))
				for i := range len(ascii) {
					order.PutUint16(units[2*i:], uint16(ascii[i]))
				}
				return units
			},
		}
	case bytes.HasPrefix(data, []byte(raw)):
		return form{size: func(text string) int { return len(text) }, encode: asBytes}
	}
	return form{size: utf8.RuneCountInString, encode: asBytes}
}

// position is one place, both in a file's bytes and in its text.
type position struct {
	form           form
	raw            string // the characters from here on, with the file's own line ends
	inData, inText int
}

// seek moves forward to an offset in the text.
func (p *position) seek(offset int) {
	for p.inText < offset && p.raw != "" {
		_, inRaw := utf8.DecodeRuneInString(p.raw)
		inText := inRaw
		for _, end := range lineEnds {
			if strings.HasPrefix(p.raw, end) {
				inRaw, inText = len(end), len("\n")
				break
			}
		}
		p.pass(inRaw)
		p.inText += inText
	}
}

func (p *position) pass(length int) {
	p.inData += p.form.size(p.raw[:length])
	p.raw = p.raw[length:]
}
