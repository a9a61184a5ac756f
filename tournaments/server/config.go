package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/server/internal/web"
)

// The defaults of a [Config].
const (
	DefaultMaxEntrants = 500
	DefaultMaxUpload   = 4 << 20
	DefaultTitle       = "Robot Warfare 1"
)

// Config is how a contest is played and served. Only League is required. None of it is
// stored but the JoinCode and a fresh seed, so a contest can be opened again with another.
type Config struct {
	// League gives the conditions of every table, and the seed of the provisional one. Its
	// Teams, if any, are entered as benchmarks. With FreshSeed, the first such seed is kept.
	League tournaments.League

	Intake *admit.Reader // says which teams are admitted
	Jobs   int           // battles at a time, and the most submissions compiled at a time; 0 for one on each core

	// JoinCode replaces the stored one. A new contest without one draws it.
	JoinCode    string
	MaxEntrants int // benchmarks included, and at most [tournaments.MaxTeams]
	MaxUpload   int // bytes

	Title string

	// OpenCode publishes every team's source and bytecode. Battles then play in the
	// page, given a Player as for a report.Site.
	OpenCode bool
	Player   []byte

	// Playground is a page with inline scripts, which is served as /playground. It can submit
	// the team of whoever is signed in by posting a form of files to /playground/team.
	Playground []byte

	// URL is where people reach the first page. Without it, a secret link has the host of
	// the request that it is issued in, or else begins with FallbackURL.
	URL, FallbackURL string

	// BehindProxy says that every request comes through a proxy that sets the headers
	// X-Forwarded-For and X-Forwarded-Proto, which are otherwise ignored.
	BehindProxy bool

	Log *slog.Logger // nil for none
}

func (c Config) split(path string) (contest.Config, web.Config, error) {
	public, urlErr := parsePublicURL(c.URL)
	address := c.FallbackURL
	if public != nil {
		address = public.String()
	}
	played := contest.Config{
		Path: path, League: c.League, Jobs: c.Jobs, JoinCode: c.JoinCode, Address: address,
		Intake:      cmp.Or(c.Intake, &admit.Reader{Loader: new(load.Loader), Deathmatch: c.League.Conditions.Rules.Deathmatch}),
		MaxEntrants: cmp.Or(c.MaxEntrants, DefaultMaxEntrants), MaxUpload: cmp.Or(c.MaxUpload, DefaultMaxUpload),
		Log: cmp.Or(c.Log, slog.New(slog.DiscardHandler)),
	}
	shown := web.Config{
		Title: present.Legible(cmp.Or(c.Title, DefaultTitle)), OpenCode: c.OpenCode, Player: c.Player,
		Playground: c.Playground, PublicURL: public, BehindProxy: c.BehindProxy,
	}
	return played, shown, errors.Join(urlErr, c.checkLimits())
}

func (c Config) checkLimits() error {
	switch {
	case c.JoinCode != "" && contest.PlainCode(c.JoinCode) == "":
		return errors.New("the join code has only spaces and hyphens, which do not count")
	case c.MaxEntrants < 0 || c.MaxEntrants > tournaments.MaxTeams:
		return fmt.Errorf("%d entrants are outside the limit of 1..%d", c.MaxEntrants, tournaments.MaxTeams)
	case len(c.League.Teams) > cmp.Or(c.MaxEntrants, DefaultMaxEntrants):
		return fmt.Errorf("%d benchmarks are over the limit on entrants", len(c.League.Teams))
	case c.MaxUpload < 0 || c.MaxUpload > admit.DefaultBytes:
		return fmt.Errorf("uploads of %d bytes are outside the limit of %d MiB", c.MaxUpload, admit.DefaultBytes>>20)
	}
	return nil
}

// parsePublicURL returns nil for no text, and otherwise an address with a final slash.
func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	public, err := url.Parse(strings.TrimSuffix(text, "/") + "/")
	if err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Host == "" ||
		public.User != nil || public.RawQuery != "" || public.Fragment != "" {
		return nil, fmt.Errorf("the public address %.100q is not like https://example.org/contest/", text)
	}
	return public, nil
}
