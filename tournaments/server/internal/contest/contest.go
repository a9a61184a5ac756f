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
	"cmp"
	"crypto/rand"
	"fmt"
	"log/slog"
	"runtime"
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
	battles        *tournaments.Store
	readingBattles sync.Mutex

	writeFailed, playFailed atomic.Bool
}

// Open opens or creates a contest, and loads its provisional table.
func Open(config Config) (*Contest, error) {
	if err := checkConditions(config.League); err != nil {
		return nil, err
	}
	store, err := tournaments.OpenStore(config.Path)
	if err != nil {
		return nil, err
	}
	if store.Upgrading() {
		config.Log.Warn("upgrading the database's format, so that earlier releases cannot open it")
	}
	const mostUnstored, mostCompilers = 16, 4 // a compiler holds a whole hand-in, unpacked
	c := &Contest{
		config: config, store: store, changed: make(chan struct{}, 1), freezeRequests: make(chan freezeRequest, 1),
		compilers: semaphore.NewWeighted(int64(min(cmp.Or(config.Jobs, runtime.GOMAXPROCS(0)), mostCompilers))),
		unstored:  semaphore.NewWeighted(mostUnstored), copying: semaphore.NewWeighted(1),
	}
	if err := c.load(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Contest) load() (err error) {
	c.battles, err = c.store.Reader()
	if err != nil {
		return err
	}
	if err := c.officials.load(c.store); err != nil {
		return err
	}
	if err := c.loadAndConfigure(); err != nil {
		return fmt.Errorf("%s: %w", c.config.Path, err)
	}
	if _, err := c.readOrganiser(); err != nil {
		return err
	}
	c.updateAddress()
	return c.loadProvisional()
}

// loadAndConfigure needs no write unless the configuration has changed, so that a
// contest on a full disk can still be shown.
func (c *Contest) loadAndConfigure() (err error) {
	c.records, err = database.OpenRecords(c.config.Path)
	if err != nil {
		return err
	}
	state, err := loadState(c.records)
	if err != nil {
		return err
	}
	c.state.Store(state)
	return c.change(func(d *draft) error {
		if d.ID == "" {
			d.ID = rand.Text()[:8]
			c.organiserToken = newToken()
			d.changes[organiserKey] = hashToken(c.organiserToken)
		}
		d.JoinCode = cmp.Or(c.config.JoinCode, d.JoinCode, drawJoinCode())
		d.Address = cmp.Or(d.Address, c.config.Address)
		if c.config.League.FreshSeed && d.FreshSeed == nil {
			d.FreshSeed = new(c.config.League.Conditions.Seed)
		}
		if err := c.putConfiguredBenchmarks(d); err != nil {
			return err
		}
		return c.checkTeams(d.State)
	})
}

// updateAddress does not fail on a full disk, since the address changes unasked, with the
// network or a free port. It is then stored by retryWriting.
func (c *Contest) updateAddress() {
	state := *c.State()
	if state.Address == c.config.Address {
		return
	}
	state.Address = c.config.Address
	c.state.Store(&state)
	if err := c.write(database.Changes{settingsKey: encode(state.Settings)}); err != nil {
		c.config.Log.Error("cannot store", "error", err)
	}
}

// Close closes the file. Run must have returned.
func (c *Contest) Close() error {
	var err error
	if c.records != nil {
		err = c.records.Close()
	}
	for _, store := range []*tournaments.Store{c.battles, c.officials.reader, c.store} {
		if store != nil {
			err = cmp.Or(err, store.Close())
		}
	}
	return err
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
