package contest

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/database"
)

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
