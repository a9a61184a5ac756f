package decode

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"
)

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

// plausibility scores how much a text looks like what a Russian author would
// write. Read in the wrong code page, letters turn into rare ones, symbols and
// box drawing, while quotes and no-break spaces turn into letters that stick to
// Latin words.
func plausibility(text string) int {
	score, before, current := 0, ' ', ' '
	for _, after := range text + " " {
		if current >= utf8.RuneSelf {
			score += weight(before, current, after)
		}
		before, current = current, after
	}
	return score
}

func weight(before, r, after rune) int {
	const typography = "\u00a0“”„«»‘’–—…№"
	switch {
	case isRussian(r):
		return letterWeight(before, r, after)
	case strings.ContainsRune(typography, r):
		return 3
	case '─' <= r && r <= '▓' && r == before:
		return 3 // a ruled line
	}
	return 0
}

func letterWeight(before, r, after rune) int {
	const byFrequency = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
	switch {
	case isLatin(before) || isLatin(after), unicode.IsLower(before) && unicode.IsUpper(r):
		return -2
	case r == before || r == after, !isRussian(before) && !isRussian(after):
		return 1
	}
	rank := strings.IndexRune(byFrequency, unicode.ToLower(r)) / len("о")
	return 10 - rank/4
}

func isRussian(r rune) bool { return 'А' <= r && r <= 'я' || r == 'Ё' || r == 'ё' }

func isLatin(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
