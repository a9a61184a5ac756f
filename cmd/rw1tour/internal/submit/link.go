package submit

import (
	"cmp"
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// ErrNoToken says that a token is neither in a link nor given apart from it.
var ErrNoToken = errors.New("there is no token")

// These errors quote nothing, since whatever was typed may hold the token.
var (
	errNotLink  = errors.New("the URL must be the link that the organiser gave you, or the contest's address, and begin with https:// or http://")
	errNotToken = errors.New("the token must be 26 capital letters and digits; copy all of it again")
)

// tokenForm is that of [crypto/rand.Text], whose texts may grow in a later Go.
var tokenForm = regexp.MustCompile(`^[A-Z2-7]{26,}$`)

// Link is where a contest server is, and the secret that it knows an entrant by.
type Link struct {
	base  *url.URL // holds no secret
	token string
}

// ParseLink reads an entrant's secret link, or the address of a contest. The token
// serves if the text has none of its own.
func ParseLink(text, token string) (Link, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http" {
		return Link{}, errNotLink
	}
	query, base := address.Query(), withoutSecrets(address)
	if query.Has("token") && strings.HasSuffix(strings.TrimRight(base.Path, "/"), "/enter") {
		base = base.JoinPath("..")
	}
	token = strings.TrimSpace(cmp.Or(query.Get("token"), token))
	switch {
	case token == "":
		return Link{}, ErrNoToken
	case !tokenForm.MatchString(token):
		return Link{}, errNotToken
	}
	return Link{base: base, token: token}, nil
}

// HideToken returns a text with a placeholder wherever it had the token.
func (l Link) HideToken(text string) string { return strings.ReplaceAll(text, l.token, "TOKEN") }

func (l Link) teamURL() string { return l.base.JoinPath("api/v1/team").String() }

// withoutSecrets returns an address without its user, query and fragment.
func withoutSecrets(address *url.URL) *url.URL {
	return &url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path, RawPath: address.RawPath}
}
