package archive

import (
	"archive/zip"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// hasCodePageName reports whether an entry shows that its zip's names are not UTF-8.
// The lack of the UTF-8 flag shows it only on DOS and Windows: macOS leaves it out too.
func hasCodePageName(entry *zip.File) bool {
	const madeOnDOS = 0
	return !utf8.ValidString(entry.Name) || entry.NonUTF8 && entry.CreatorVersion>>8 == madeOnDOS
}

// withoutFalseUTF8 decodes the parts of a name in CP866 that happen to be valid
// UTF-8, such as "список", and would be taken for it. The others keep their bytes.
func withoutFalseUTF8(name string) string {
	isForeign := func(r rune) bool { return r > unicode.MaxASCII && !unicode.Is(unicode.Cyrillic, r) }
	parts := strings.Split(name, "/")
	for i, part := range parts {
		text, _ := charmap.CodePage866.NewDecoder().String(part) // every byte decodes
		if utf8.ValidString(part) && !strings.ContainsFunc(text, isForeign) {
			parts[i] = text
		}
	}
	return strings.Join(parts, "/")
}
