package decode

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// koi8Margin is by how many bits the KOI8-R reading must be the most probable.
// Of a very short word it may be so by chance, and such a file is far more often
// in one of the other two code pages.
const koi8Margin = 6

// fromGuessedCodePage reads data in the Russian code page that suits it best.
//
// CP866 and Windows-1251 keep most of their letters at different bytes, so
// counting letters tells them apart. KOI8-R has its letters at the same bytes as
// Windows-1251, in another order and with the cases swapped. Either one read as
// the other is still all letters, and it takes a model of words to see which
// reading is Russian. The model decides only for or against KOI8-R, because how a
// file is read decides the robot's name and fingerprint, which must not change.
func fromGuessedCodePage(data []byte) string {
	dos, windows := fromCodePage(data, charmap.CodePage866), fromCodePage(data, charmap.Windows1251)
	koi8 := fromCodePage(data, charmap.KOI8R)
	switch {
	case hasLetters(koi8) && textCost(koi8)+koi8Margin <= min(textCost(dos), textCost(windows)):
		return koi8
	case plausibility(windows) > plausibility(dos):
		return windows
	}
	return dos
}

// hasLetters reports whether a KOI8-R reading has any Russian letter but ё, whose
// two bytes are a common letter and a common line of a frame in CP866.
func hasLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return 'А' <= r && r <= 'я' })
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

// typography is what word processors put in place of ASCII.
const typography = "\u00a0“”„«»‘’–—…№"

func weight(before, r, after rune) int {
	switch {
	case isRussian(r):
		return letterWeight(before, r, after)
	case strings.ContainsRune(typography, r):
		return 3
	case isBoxDrawing(r) && r == before:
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
