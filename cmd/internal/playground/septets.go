package playground

import "strings"

// toSeptets returns bytes as text for a script element, seven bits to a character, which
// src/parts.ts reads back. That adds a sixth to their size, where base64 adds a third and
// would take the page over 8 MB.
func toSeptets(data []byte) string {
	var text strings.Builder
	text.Grow(len(data) * 6 / 5)
	var pending, bits uint
	for _, b := range data {
		pending = pending<<8 | uint(b)
		for bits += 8; bits >= 7; bits -= 7 {
			text.WriteRune(characterOf(pending >> (bits - 7)))
		}
	}
	if bits > 0 {
		text.WriteRune(characterOf(pending << (7 - bits)))
	}
	return text.String()
}

// characterOf returns a character that has the low seven bits of a number, and that an HTML
// parser neither replaces nor takes for the start of a tag.
func characterOf(number uint) rune {
	character := rune(number & 0x7f)
	if character == 0 || character == '\r' || character == '<' {
		return 0x100 | character
	}
	return character
}
