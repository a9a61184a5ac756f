package contest

import (
	"crypto/sha256"
	"slices"
	"sync"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// slowTeams are the entrants whose teams have proved slow. Times depend on the machine, so
// they are not stored.
type slowTeams struct {
	mutex     sync.Mutex
	byEntrant map[int]slowTeam
}

// slowTeam has only the fingerprints of its robots, so that it does not keep replaced ones in memory.
type slowTeam struct {
	fingerprints [][sha256.Size]byte
	cost         string
}

func fingerprintsOf(robots []*vm.Program) (fingerprints [][sha256.Size]byte) {
	for _, robot := range robots {
		fingerprints = append(fingerprints, robot.Fingerprint())
	}
	return fingerprints
}

// Slowness says what the battles of an entrant's current team cost, if that is far more than
// the rest. It is otherwise empty.
func (c *Contest) Slowness(e *Entrant) string {
	c.slow.mutex.Lock()
	defer c.slow.mutex.Unlock()
	if marked, ok := c.slow.byEntrant[e.ID]; ok && slices.Equal(marked.fingerprints, fingerprintsOf(e.robots)) {
		return marked.cost
	}
	return ""
}

// markSlow marks and logs the entrants that have a slow team's robots, whatever they are now
// called. A team that nobody has any more can still hold up an official table.
func (c *Contest) markSlow(table string, team tournaments.SlowTeam) {
	const message = "a team is slow"
	marked := slowTeam{fingerprintsOf(team.Team.Robots), team.Cost()}
	log := c.config.Log.With("table", table, "cost", marked.cost)
	isEntered := false
	for _, e := range c.State().Entrants {
		if !slices.Equal(marked.fingerprints, fingerprintsOf(e.robots)) {
			continue
		}
		isEntered = true
		if c.Slowness(e) == "" {
			c.slow.put(e.ID, marked)
			log.Warn(message, "name", e.Name, "entrant", e.ID, "version", e.Current, "advice", "have it mended, or remove it on the organiser's page")
		}
	}
	if !isEntered && table != tournaments.Provisional {
		log.Warn(message, "name", team.Team.Name, "advice", "it is no longer entered, and delays only this table")
	}
}

func (s *slowTeams) put(entrant int, team slowTeam) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.byEntrant == nil {
		s.byEntrant = map[int]slowTeam{}
	}
	s.byEntrant[entrant] = team
}
