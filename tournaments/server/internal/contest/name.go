package contest

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in an entrant's name.
const MaxName = 60

// cleanName returns a name as it is shown, or says why it cannot be one. It follows the
// rules for nicknames in RFC 8266, which keep out control and invisible characters.
func cleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	switch _, err := precis.Nickname.String(name); {
	case name == "":
		return "", refuse(Invalid, "The name is missing.")
	case utf8.RuneCountInString(name) > MaxName:
		return "", refuse(Invalid, "The name is over the limit of %d characters.", MaxName)
	case err != nil || !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return "", refuse(Invalid, "The name has a control character or an invisible one. Use letters, digits, punctuation and spaces.")
	}
	return name, nil
}

// nameKey is the same for names that differ only in letter case, or in the form of a character.
func nameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}

func (s *State) named(name string) *Entrant {
	key := nameKey(name)
	return s.find(func(e *Entrant) bool { return e.nameKey == key })
}

// checkNameIsFree lets one entrant, unless that is nil, have the name already.
func (s *State) checkNameIsFree(name string, self *Entrant) error {
	if holder := s.named(name); holder != nil && holder != self {
		return refuse(Conflict, "That name is taken, in this or another letter case.")
	}
	return nil
}
