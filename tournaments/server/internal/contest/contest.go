// Package contest keeps a standing contest: its entrants and their versions, its
// provisional table and its official ones. It knows nothing of HTTP.
//
// What people have done is a [State], which is never changed, only replaced. A change
// is made durable first and visible afterwards, so whatever a caller has been told
// survives a crash, and reading takes no lock.
//
// One goroutine, [Contest.Run], follows the state. It records the current teams as the
// provisional league, plays what that lacks, freezes official tables and plays those
// too. It keeps nothing that cannot be worked out again from the file, so it needs no
// recovery: after a crash it simply starts.
package contest

import (
	"log/slog"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/internal/database"
)

// Config is what a contest is started with. None of it may be left out but the
// JoinCode, and the Jobs.
type Config struct {
	Path string

	// League gives the conditions. Its Teams are entered as benchmarks. If it has a
	// FreshSeed, the first one that the contest was started with is kept.
	League tournaments.League
	Intake *admit.Reader
	Jobs   int

	JoinCode    string // empty to keep the stored one, or else draw one
	Address     string // kept for [ReissueOrganiser]
	MaxEntrants int
	MaxUpload   int // bytes

	Log *slog.Logger
}

// Contest is an open contest. It is safe for concurrent use.
type Contest struct {
	config         Config
	organiserToken string
	organiserHash  atomic.Pointer[[]byte]

	records  *database.Records
	state    atomic.Pointer[State]
	updating sync.Mutex // held while the state is replaced
	changed  chan struct{}

	// A submission holds freezing for reading from when it is found to be in time until it
	// is stored, and an official table holds it for writing while it freezes the entries.
	freezing  sync.RWMutex
	turns     sync.Map            // a *semaphore.Weighted of one for each entrant's ID
	unstored  *semaphore.Weighted // the uploads that are in memory
	compilers *semaphore.Weighted
	copying   *semaphore.Weighted

	store          *tournaments.Store // for Run alone
	freezeRequests chan freezeRequest
	provisional    atomic.Pointer[Table]
	officials      officials
	slow           slowTeams
	battles        *tournaments.Store
	readingBattles sync.Mutex

	writeFailed, playFailed atomic.Bool
}

// Config returns what the contest was started with.
func (c *Contest) Config() Config { return c.config }

// State returns the current state, which must not be changed.
func (c *Contest) State() *State { return c.state.Load() }

// Battles returns a store with the battles of every table, and the lock to hold while using it.
func (c *Contest) Battles() (*tournaments.Store, sync.Locker) { return c.battles, &c.readingBattles }

// Trouble says what is wrong with the contest, in words that anyone may be shown. It is
// empty if nothing is.
func (c *Contest) Trouble() string {
	switch {
	case c.writeFailed.Load():
		return "The server cannot write to its database. Its log says why."
	case c.playFailed.Load():
		return "The server cannot play or store some battles. Its log says why."
	}
	return ""
}
