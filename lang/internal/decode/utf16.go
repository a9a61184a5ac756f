package decode

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"
)

// utf16Order reports whether data is to be read as UTF-16, and in which order.
func utf16Order(data []byte, encoding Encoding) (_ binary.ByteOrder, isUTF16 bool) {
	order, marked := byteOrder(data)
	return order, marked || encoding == UTF16 || encoding == Auto && looksLikeUTF16(data)
}

// byteOrder returns the order that the data has if it is UTF-16, and whether a
// byte order mark says so.
func byteOrder(data []byte) (order binary.ByteOrder, marked bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return binary.BigEndian, true
	}
	if little, big := plainUnits(data); big > little {
		return binary.BigEndian, false
	}
	return binary.LittleEndian, false
}

// looksLikeUTF16 reports whether most of the data's start is Latin or Cyrillic
// text in UTF-16.
func looksLikeUTF16(data []byte) bool {
	little, big := plainUnits(data)
	return max(little, big) > min(len(data), sampleSize)/4
}

const sampleSize = 4096

// plainUnits counts the pairs of bytes that are an ASCII or a Cyrillic
// character in each byte order.
func plainUnits(data []byte) (little, big int) {
	plain := func(high, low byte) bool { return high == 0 && low != 0 && low < utf8.RuneSelf || high == 4 }
	for i := 0; i+1 < min(len(data), sampleSize); i += 2 {
		if plain(data[i+1], data[i]) {
			little++
		}
		if plain(data[i], data[i+1]) {
			big++
		}
	}
	return little, big
}
