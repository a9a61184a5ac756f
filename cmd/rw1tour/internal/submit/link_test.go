package submit

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const token = "ABCDEFGHIJKLMNOPQRSTUVWX27"

func TestALinkOrAnAddressLeadsToTheTeam(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.org/enter?token=" + token:                     "https://example.org/api/v1/team",
		"https://example.org/a%2Fb/contest/enter?x=1&token=" + token:   "https://example.org/a%2Fb/contest/api/v1/team",
		" HTTP://ann:pass@example.org:81/enter/?token=" + token + "#a": "http://example.org:81/api/v1/team",
		"https://example.org":          "https://example.org/api/v1/team",
		"https://example.org/contest":  "https://example.org/contest/api/v1/team",
		"https://example.org/contest/": "https://example.org/contest/api/v1/team",
		"https://example.org/enter":    "https://example.org/enter/api/v1/team",
	} {
		link, err := ParseLink(text, token)
		require.NoError(t, err, text)
		assert.Equal(t, want, link.teamURL())
	}
}

func TestALinksOwnTokenComesFirst(t *testing.T) {
	link, err := ParseLink("https://example.org/enter?token="+token, "another")
	require.NoError(t, err)
	assert.Equal(t, token, link.token)
}

func TestBadLinks(t *testing.T) {
	for text, want := range map[string]error{
		"mine.txt":                                       errNotLink,
		"example.org/enter?token=" + token:               errNotLink,
		"ftp://example.org/enter?token=" + token:         errNotLink,
		"https://example.org:port/enter?token=" + token:  errNotLink,
		"https://example.org":                            ErrNoToken,
		"https://example.org/enter?token=":               ErrNoToken,
		"https://example.org/enter?token=" + token[1:]:   errNotToken,
		"https://example.org/enter?token=" + token + ".": errNotToken,
	} {
		_, err := ParseLink(text, "")
		assert.Equal(t, want, err, text)
	}
}
