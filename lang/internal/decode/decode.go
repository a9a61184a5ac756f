// Package decode turns the bytes of a file, however it was saved, into text.
//
// [Text] takes the bytes and an [Encoding], and gives UTF-8 with "\n" line ends.
// A byte order mark outranks the encoding asked for. With [Auto], the first of
// these that applies decides:
//
//  1. Most of the start is Latin or Cyrillic text in UTF-16 of either byte order.
//  2. The bytes are valid UTF-8, which text in a code page seldom is.
//  3. The bytes are read in CP866, Windows-1251 and KOI8-R, and the reading that
//     is most like Russian wins; see fromGuessedCodePage.
//
// The last is a guess, and a file whose only Russian is a word of a few letters
// may hold too little to go by.
//
// A DOS file ends at Ctrl-Z, and any bytes may follow that. They are cut off
// before steps 2 and 3, but from UTF-16 only once it is decoded, since there the
// same byte is also half of other characters.
package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Encoding is a way to store text.
type Encoding uint8

// The encodings.
const (
	Auto Encoding = iota
	UTF8
	UTF16
	CP866
	Windows1251
	KOI8R
)

const endOfFile = "\x1a" // Ctrl-Z

// String returns the encoding's usual name.
func (e Encoding) String() string {
	return [...]string{"auto", "utf-8", "utf-16", "cp866", "windows-1251", "koi8-r"}[min(e, KOI8R)]
}

// Named returns the encoding that people call by a name.
func Named(name string) (Encoding, error) {
	switch strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name)) {
	case "", "auto":
		return Auto, nil
	case "utf8":
		return UTF8, nil
	case "utf16", "utf16le", "utf16be":
		return UTF16, nil
	case "cp866", "ibm866", "866", "dos":
		return CP866, nil
	case "windows1251", "win1251", "cp1251", "1251":
		return Windows1251, nil
	case "koi8r", "koi8", "cp20866", "20866":
		return KOI8R, nil
	}
	return Auto, fmt.Errorf("unknown encoding %q: use auto, utf-8, utf-16, cp866, windows-1251 or koi8-r", name)
}

// Text returns a file as UTF-8 with "\n" line ends, without a byte order mark
// and without Ctrl-Z or what follows it.
func Text(data []byte, encoding Encoding) (string, error) {
	text, err := characters(data, encoding)
	if err != nil {
		return "", err
	}
	// DOS programs padded files to a whole record.
	text = strings.TrimRight(text, "\x00")
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", fmt.Errorf("this is not a text file: line %d holds a zero byte", lineAfter(before))
	}
	return withPlainLineEnds(strings.TrimLeft(text, "\uFEFF")), nil
}

func lineAfter(text string) int { return strings.Count(withPlainLineEnds(text), "\n") + 1 }

// lineEnds are those other than "\n", longest first. CR CR LF is what a second conversion to
// DOS line ends leaves.
var lineEnds = [...]string{"\r\r\n", "\r\n", "\r", "\u2028", "\u2029"}

func withPlainLineEnds(text string) string {
	for _, end := range lineEnds {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

func characters(data []byte, encoding Encoding) (string, error) {
	if order, wide := utf16Order(data, encoding); wide {
		return fromUTF16(data, order)
	}
	data, _, _ = bytes.Cut(data, []byte(endOfFile))
	switch {
	case encoding == UTF8, bytes.HasPrefix(data, []byte("\uFEFF")), encoding == Auto && utf8.Valid(data):
		return fromUTF8(string(data))
	case encoding == CP866:
		return fromCodePage(data, charmap.CodePage866), nil
	case encoding == Windows1251:
		return fromCodePage(data, charmap.Windows1251), nil
	case encoding == KOI8R:
		return fromCodePage(data, charmap.KOI8R), nil
	}
	return fromGuessedCodePage(data), nil
}

func fromUTF8(text string) (string, error) {
	if utf8.ValidString(text) { // which is many times faster than the search for the place
		return text, nil
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return "", fmt.Errorf("line %d is not UTF-8: it holds the byte 0x%02X", lineAfter(text[:i]), text[i])
		}
	}
	return text, nil
}

func fromCodePage(data []byte, page *charmap.Charmap) string {
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		text.WriteRune(page.DecodeByte(b))
	}
	return text.String()
}

func fromUTF16(data []byte, order binary.ByteOrder) (string, error) {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text, _, ended := strings.Cut(string(utf16.Decode(units)), endOfFile)
	if !ended && len(data)%2 != 0 && !bytes.HasSuffix(data, []byte(endOfFile)) {
		return "", errors.New("the UTF-16 text ends in the middle of a character")
	}
	return text, nil
}
