//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/summary"
)

// randomEntrant does random things to one entrant at a time, as that entrant and as the
// organiser, and knows what the server must therefore have.
type randomEntrant struct {
	random *rand.Rand
	prefix string
	made   int // names and sources, each of which is new

	entry      knownEntry     // as last acknowledged
	unanswered *knownEntry    // as it is if the last request took effect
	removed    []string       // tokens
	counts     map[string]int // of acknowledged operations
}

// knownEntry is zero before joining, and after removal.
type knownEntry struct {
	name, token string
	versions    []string
	current     int
}

func newRandomEntrants(count int, seed uint64) (entrants []*randomEntrant) {
	for i := range count {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		entrants = append(entrants, &randomEntrant{random: random, prefix: fmt.Sprint("p", i), counts: map[string]int{}})
	}
	return entrants
}

var errNoAnswer = errors.New("the server did not answer")

// act makes one change. It may be called from any goroutine.
func (p *randomEntrant) act(s *serverProcess) error {
	const mostVersions = 12 // fewer than the server keeps
	p.made++
	switch choice := p.random.IntN(20); {
	case p.entry.token == "":
		return p.join(s)
	case choice == 0 || len(p.entry.versions) == mostVersions:
		return p.manage(s, "remove", url.Values{"sure": {"on"}}, knownEntry{})
	case choice < 4:
		renamed := p.entry
		renamed.name = p.newName()
		return p.manage(s, "name", url.Values{"name": {renamed.name}}, renamed)
	case choice < 9 && len(p.entry.versions) > 1:
		return p.putBack(s)
	}
	return p.submit(s)
}

func (p *randomEntrant) newName() string { return fmt.Sprint(p.prefix, "n", p.made) }

// join leaves nothing to check if it is not answered: the entrant then has no team, and nobody has its token.
func (p *randomEntrant) join(s *serverProcess) error {
	reply, err := p.change(s, "join", s.joinRequest(p.newName()), http.StatusOK, knownEntry{})
	if err == nil {
		p.entry = knownEntry{name: p.newName(), token: tokenIn(reply.body)}
	}
	return err
}

func (p *randomEntrant) submit(s *serverProcess) error {
	// The padding spreads an upload over several pages of the file.
	source := fmt.Sprintf("%% %s.\n%s%% %0*d\n", p.newName(), spenderSource(10+p.random.IntN(200)), p.random.IntN(20_000), 0)
	next := p.entry
	next.versions = append(slices.Clone(next.versions), source)
	next.current = len(next.versions)
	reply, err := p.change(s, "submit", submitRequest(next.token, source), http.StatusOK, next)
	if err != nil || reply.status != http.StatusOK {
		return err
	}
	var submission summary.Submission
	if json.Unmarshal([]byte(reply.body), &submission) != nil || submission.Version != next.current {
		return fmt.Errorf("version %d was answered with %s", next.current, reply.body)
	}
	return nil
}

func (p *randomEntrant) putBack(s *serverProcess) error {
	next := p.entry
	next.current = 1 + p.random.IntN(len(next.versions))
	request := contestRequest{http.MethodPost, fmt.Sprintf("/entry/versions/%d/restore", next.current), next.token, ""}
	_, err := p.change(s, "put back", request, http.StatusSeeOther, next)
	return err
}

func (p *randomEntrant) manage(s *serverProcess, action string, form url.Values, next knownEntry) error {
	page, err := s.try(getRequest("/organiser", s.organiser))
	if err != nil {
		return errNoAnswer
	}
	request := s.organiserRequest("entrants/"+entrantIDIn(page.body, p.entry.name)+"/"+action, form)
	_, err = p.change(s, action, request, http.StatusSeeOther, next)
	return err
}

// change sends a request that makes the entry the next one.
func (p *randomEntrant) change(s *serverProcess, kind string, r contestRequest, success int, next knownEntry) (contestReply, error) {
	reply, err := s.try(r)
	switch {
	case err != nil:
		p.unanswered = &next
		return reply, errNoAnswer
	case reply.status == success:
		p.counts[kind]++
		p.accept(next)
	case reply.status != http.StatusTooManyRequests:
		return reply, fmt.Errorf("%s %s: status %d: %s", r.method, r.path, reply.status, reply.body)
	}
	return reply, nil
}

func (p *randomEntrant) accept(next knownEntry) {
	if p.entry.token != "" && next.token == "" {
		p.removed = append(p.removed, p.entry.token)
	}
	p.entry = next
}

// check requires the server to have the acknowledged entry, or else the whole of the
// unanswered change. It reports whether it was the latter.
func (p *randomEntrant) check(s *serverProcess) (tookEffect bool) {
	s.t.Helper()
	if p.entry.token != "" {
		served := p.servedEntry(s)
		tookEffect = p.unanswered != nil && !served.equals(p.entry) && served.equals(*p.unanswered)
		if tookEffect {
			p.accept(served)
		}
		require.Equal(s.t, p.entry, served, "an acknowledged change is lost")
	}
	p.unanswered = nil
	for _, token := range p.removed {
		s.expect(http.StatusUnauthorized, getRequest("/entry/versions/1/download", token))
	}
	return tookEffect
}

func (e knownEntry) equals(other knownEntry) bool {
	return e.name == other.name && e.token == other.token && e.current == other.current && slices.Equal(e.versions, other.versions)
}

var (
	versionLinkPattern = regexp.MustCompile(`scope="row"><a href="[^"]+">Version (\d+)(, playing)?</a>`)
	randomNamePattern  = regexp.MustCompile(`<bdi>(p\dn\d+)</bdi>`)
	sourceMarkPattern  = regexp.MustCompile(`% p\dn\d+\.`)
)

func (p *randomEntrant) servedEntry(s *serverProcess) knownEntry {
	s.t.Helper()
	if s.send(getRequest("/entry", p.entry.token)).status == http.StatusUnauthorized {
		return knownEntry{}
	}
	page := s.get("/entry", p.entry.token)
	served := knownEntry{name: randomNamePattern.FindStringSubmatch(page)[1], token: p.entry.token}
	for i, link := range slices.Backward(versionLinkPattern.FindAllStringSubmatch(page, -1)) {
		served.versions = append(served.versions, s.get("/entry/versions/"+link[1]+"/download", served.token))
		require.Equal(s.t, strconv.Itoa(len(served.versions)), link[1], "row %d", i)
		if link[2] != "" {
			served.current = len(served.versions)
		}
	}
	if served.current > 0 {
		// The page takes the source that it offers for editing from the compiled robot that plays.
		require.Equal(s.t, sourceMarkPattern.FindString(served.versions[served.current-1]), sourceMarkPattern.FindString(page))
	}
	return served
}

// playingSources returns the source of each entrant that has a team, by name.
func playingSources(entrants []*randomEntrant) map[string]string {
	sources := map[string]string{}
	for _, p := range entrants {
		if p.entry.current > 0 {
			sources[p.entry.name] = p.entry.versions[p.entry.current-1]
		}
	}
	return sources
}

func sortedNames(sources map[string]string) []string { return slices.Sorted(maps.Keys(sources)) }
