package decode

// This file is a statistical model of the text in a Russian author's source. A
// cost is a negative log probability in bits, so costs add up, and of several
// readings of the same bytes the cheapest is the most probable. ASCII is the same
// in every reading and costs nothing.
//
// A word pays for its letter case and for its spelling. Case alone gives away a
// capitalised word, since Танк read in the wrong code page is фБОЛ. Spelling is
// judged by pairs of letters, and because a short word has too few pairs to be
// sure of, common short words are also looked up in a list.

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The costs of a word's letter case.
const (
	lowerCaseCost   = 1
	capitalisedCost = 1
	upperCaseCost   = 2
	mixedCaseCost   = 14
)

// The costs of a word's spelling and place.
const (
	commonWordCost = 5
	rareLetterCost = 3  // on top of that of the letter that stands in for it
	unspacedCost   = 10 // for each end that touches a Latin letter or box drawing

	// An abbreviation or a made-up name can have any letters in any order, so no
	// word costs more than these allow.
	arbitraryWordCost   = 10
	arbitraryLetterCost = 5
)

// The costs of characters that are not letters.
const (
	typographyCost = 6
	joinedCost     = 3 // box drawing that continues the character before
	symbolCost     = 11
)

// textCost returns the cost of a whole text.
func textCost(text string) int {
	runes := withoutLongRuns(" " + text + " ")
	cost := 0
	for start := 1; start < len(runes); {
		end := start
		for isCyrillic(runes[end]) {
			end++
		}
		if end == start {
			cost += characterCost(runes[start-1], runes[start])
			start++
			continue
		}
		cost += wordCost(runes[start:end])
		for _, neighbour := range [...]rune{runes[start-1], runes[end]} {
			if isLatin(neighbour) || isBoxDrawing(neighbour) {
				cost += unspacedCost
			}
		}
		start = end
	}
	return cost
}

// withoutLongRuns cuts each run of one character to three, so that the length of
// a ruled line does not outweigh the words.
func withoutLongRuns(text string) []rune {
	const longest = 3
	runes, run := make([]rune, 0, utf8.RuneCountInString(text)), 0
	for _, r := range text {
		if run > 0 && r != runes[len(runes)-1] {
			run = 0
		}
		run++
		if run <= longest {
			runes = append(runes, r)
		}
	}
	return runes
}

func characterCost(before, r rune) int {
	switch {
	case r < utf8.RuneSelf:
		return 0
	case strings.ContainsRune(typography, r):
		return typographyCost
	case isBoxDrawing(r) && (r == before || joins(before, r)):
		return joinedCost
	}
	return symbolCost
}

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '▓' }

// joins reports whether two characters of box drawing continue one line or block.
func joins(left, right rune) bool {
	both := func(lefts, rights string) bool {
		return strings.ContainsRune(lefts, left) && strings.ContainsRune(rights, right)
	}
	const blocks = "█▄▀▌▐░▒▓"
	return both("─┌└├┬┴┼╓╙╟╥╨╫", "─┐┘┤┬┴┼╖╜╢╥╨╫") || both("═╔╚╠╦╩╬╒╘╞╤╧╪", "═╗╝╣╦╩╬╕╛╡╤╧╪") || both(blocks, blocks)
}

func wordCost(word []rune) int {
	capitals := 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	spelling := spellingCost(word)
	switch {
	case capitals == 0:
		return spelling + lowerCaseCost
	case capitals == len(word):
		return spelling + upperCaseCost
	case capitals == 1 && unicode.IsUpper(word[0]):
		return spelling + capitalisedCost
	}
	return spelling + mixedCaseCost
}

// spellingCost returns the cost of a word's letters, whatever their case.
func spellingCost(word []rune) int {
	spelling := strings.ReplaceAll(strings.ToLower(string(word)), "ё", "е")
	arbitrary := arbitraryWordCost + arbitraryLetterCost*len(word)
	switch {
	case commonWords()[spelling]:
		return commonWordCost
	case len(word) > 1 && strings.Trim(string(word), string(word[0])) == "":
		return arbitrary // one letter repeated, as in ууу, is as likely with any letter
	}
	return min(letterPairsCost(word), arbitrary)
}

// wordList holds short words, names and abbreviations that suit a robot or its
// comments, in lower case and with е for ё.
//
//go:embed words.txt
var wordList string

var commonWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(wordList) {
		words[word] = true
	}
	return words
})

func letterPairsCost(word []rune) int {
	cost, before := 0, wordBoundary
	for _, r := range word {
		letter := unicode.ToLower(r)
		if common, rare := commonLetterFor(letter); rare {
			letter = common
			cost += rareLetterCost
		}
		index := int(letter-'а') + 1
		cost += pairCost(before, index)
		before = index
	}
	return cost + pairCost(before, wordBoundary)
}

// commonLetterFor returns what stands in for ё, or for a lower-case letter of
// Ukrainian or Belarusian, none of which pairCosts has.
func commonLetterFor(letter rune) (common rune, rare bool) {
	switch letter {
	case 'ё', 'є':
		return 'е', true
	case 'і', 'ї':
		return 'и', true
	case 'ґ':
		return 'г', true
	case 'ў':
		return 'в', true
	}
	return letter, false
}

func isCyrillic(r rune) bool {
	_, rare := commonLetterFor(unicode.ToLower(r))
	return rare || isRussian(r)
}

func pairCost(first, second int) int {
	return strings.IndexByte("0123456789abcdef", pairCosts[first][second])
}

// wordBoundary is the row and the column of pairCosts that come before а to я.
const wordBoundary = 0

// pairCosts has a row for a letter, and in it a hex digit with the cost of each
// letter that may follow; the first digit is for the end of the word. The costs
// are rounded from counts of the pairs in the Russian messages of Debian's
// programs and in everyday words like those of wordList, with no pair taken as
// impossible.
var pairCosts = [...]string{
	// абвгдежзийклмнопрстуфхцчшщъыьэюя
	"9544557655a4544435345667668ebc686", // the start of a word
	"2a5565665854453964548867667fccf75", // а
	"439acb3b74c64762a37a4c78dd6646bd6", // б
	"32c7a83974c6575376566e79b89f38fd7", // в
	"33a7864dc4c94752b3aa4eae9defbcddc", // г
	"33a5973783c6675374684e8a78e966b86", // д
	"387554766855443763449876677fccda8", // е
	"337bc32dc3c6a634a7aa5ededdefc9fdc", // ж
	"42747449a5c75543b59a5edaaded56fb6", // з
	"37656547565454467443b666578fccf74", // и
	"09a9b67d9ac557677a54bed898efccfda", // й
	"32b7cb5ab4ca4a62b4544cb7dbefcc9dc", // к
	"439b893893c679638a885bde9ddf63b54", // л
	"2377cb2dc3c88653687a5ecebdef48bc6", // м
	"33c9753a93c6aa43ba6558a89bef36da5", // н
	"39435456674444485444aa79679fcccc8", // о
	"53bbcb3dc4c75a8272784ed89cef67fd7", // п
	"3286773784c7866388654a7a97af56b95", // р
	"4576a84894c3466457526b7a78e966da4", // с
	"3385c93da4c58853945a5b9e8ddf53b96", // т
	"365754555a84444a4434b76c566fcc84a", // у
	"33cb9b3dc29b4883b39656deddef8ccdb", // ф
	"14a6cb5dc4cba872b4866aaeddefcb8dc", // х
	"33b4cb2dc1c7bba59a8a7edcddef6cfdc", // ц
	"43cbcb2cc3c46a36a9a55ede98efc5fdc", // ч
	"42a8cb2dc2c4675556945ededdefc5fdc", // ш
	"63cbcb1dc2cbbb8ababa4ededdefc5fdc", // щ
	"6acbcb0dcacbbbaabababededdefccfd3", // ъ
	"3a6486376a25547a6555be3866bfccfda", // ы
	"1aaa886d59c7b63a8a55b7d7b6cfccf66", // ь
	"7a9765adc883364a4452b44ed4efccfdc", // э
	"295b75a78a85564ab573bede372fcca7c", // ю
	"1aa674585a858569a6648e67786fccf67", // я
}
