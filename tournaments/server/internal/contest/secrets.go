package contest

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

// A token has 128 random bits, so a plain hash is enough to keep it: nobody can guess
// at it, and the time that comparing hashes takes tells nothing about it.

func newToken() string { return rand.Text() }

func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Holder returns the entrant that has a token, or nil.
func (s *State) Holder(token string) *Entrant {
	hash := hashToken(token)
	return s.find(func(e *Entrant) bool { return bytes.Equal(e.TokenHash, hash) })
}

// IsOrganiser reports whether a token is the organiser's. It asks the database, where
// [ReissueOrganiser] may have replaced it.
func (c *Contest) IsOrganiser(token string) (bool, error) {
	hash, err := c.readOrganiser()
	return bytes.Equal(hash, hashToken(token)), err
}

// WasOrganiser is [Contest.IsOrganiser] as of the last call of that, and costs far less.
func (c *Contest) WasOrganiser(token string) bool {
	return bytes.Equal(*c.organiserHash.Load(), hashToken(token))
}

func (c *Contest) readOrganiser() (hash []byte, _ error) {
	hash, err := c.records.Get(organiserKey)
	if err == nil {
		c.organiserHash.Store(&hash)
	}
	return hash, err
}

// FirstOrganiserToken returns the organiser's token if the contest has just been
// created, and otherwise "", since only its hash is kept.
func (c *Contest) FirstOrganiserToken() string { return c.organiserToken }

// ReissueOrganiser replaces the organiser's token of the contest in a file, which
// another process may be serving. It returns the address that was last served too.
func ReissueOrganiser(path string) (address, token string, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
	}()
	records, err := database.OpenRecords(path)
	if err != nil {
		return "", "", err
	}
	defer records.Close()
	if keys, err := records.Keys(settingsKey); err != nil || len(keys) == 0 {
		return "", "", cmp.Or(err, errors.New("no contest has been served from this database"))
	}
	settings, err := readRecord[Settings](records, settingsKey)
	if err != nil {
		return "", "", err
	}
	token = newToken()
	return settings.Address, token, records.Write(database.Changes{organiserKey: hashToken(token)})
}

// drawJoinCode returns nearly 40 random bits, without the letters that look like digits.
func drawJoinCode() string {
	code := strings.NewReplacer("o", "8", "l", "9", "i", "x").Replace(strings.ToLower(rand.Text()))
	return code[:4] + "-" + code[4:8]
}

// PlainCode returns what counts of a join code: not its letter case, spaces or hyphens.
func PlainCode(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return r
	}, nameKey(code))
}

// IsJoinCode reports whether somebody has typed the contest's code.
func (s *Settings) IsJoinCode(typed string) bool {
	return subtle.ConstantTimeCompare(hashToken(PlainCode(typed)), hashToken(PlainCode(s.JoinCode))) == 1
}
