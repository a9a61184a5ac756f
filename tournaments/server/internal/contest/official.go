package contest

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/database"
)

// An official table is nothing but a stored league with a fresh seed and a name from
// [database.OfficialName]. Its starting time is when the entries were frozen. So one
// transaction makes it, and the leagues show whether a deadline has had its table.

// Official describes an official table.
type Official struct {
	Number int
	Name   string
	Frozen time.Time
	Teams  int
	Seed   uint64

	Played, Battles int64
}

// Complete reports whether all the table's battles are played and stored.
func (o Official) Complete() bool { return o.Played == o.Battles }

func (o Official) hasEntriesOf(state *State) bool { return !state.Revised.After(o.Frozen) }

// officials is the list of official tables, which only Run changes, and the results of
// at most two: with its robots, each is as large as the provisional one.
type officials struct {
	list  atomic.Pointer[[]Official]          // oldest first
	shown atomic.Pointer[tournaments.Results] // of the table last played, or else of the latest

	reading  sync.Mutex
	reader   *tournaments.Store
	lastRead *tournaments.Results
}

func (o *officials) load(store *tournaments.Store) (err error) {
	o.reader, err = store.Reader()
	if err != nil {
		return err
	}
	leagues, err := store.Leagues()
	var list []Official
	for _, l := range leagues {
		if number := database.OfficialNumber(l.Name); number > 0 && l.FreshSeed {
			list = append(list, Official{
				Number: number, Name: l.Name, Frozen: l.Started, Teams: len(l.Teams), Seed: l.Seed, Played: l.Stored, Battles: l.Battles,
			})
		}
	}
	// Of leagues with one name, which the file may have had before it was served, the latest is the one that is found.
	slices.SortStableFunc(list, func(a, b Official) int { return cmp.Compare(a.Number, b.Number) })
	o.list.Store(new(slices.CompactFunc(list, func(a, b Official) bool { return a.Number == b.Number })))
	return err
}

// put adds a table to the list, or replaces it there.
func (o *officials) put(table Official) {
	list := slices.DeleteFunc(slices.Clone(*o.list.Load()), func(other Official) bool { return other.Number == table.Number })
	at, _ := slices.BinarySearchFunc(list, table.Number, func(other Official, number int) int { return cmp.Compare(other.Number, number) })
	o.list.Store(new(slices.Insert(list, at, table)))
}

// latest returns the zero Official if there is none.
func (o *officials) latest() Official {
	if list := *o.list.Load(); len(list) > 0 {
		return list[len(list)-1]
	}
	return Official{}
}

// Officials returns the official tables, oldest first. The slice must not be changed.
func (c *Contest) Officials() []Official { return *c.officials.list.Load() }

// Final returns the number of the table that was played at the deadline, or 0.
func (c *Contest) Final() int {
	state := c.State()
	for _, table := range c.Officials() {
		if state.PastDeadline(table.Frozen) {
			return table.Number
		}
	}
	return 0
}

// OfficialResults returns an official table with its results so far. If those have to be
// read from the file, which is slow, it first calls mayRead, and returns any error of that.
func (c *Contest) OfficialResults(number int, mayRead func(teams int) error) (Official, *tournaments.Results, error) {
	list := c.Officials()
	i := slices.IndexFunc(list, func(table Official) bool { return table.Number == number })
	if i < 0 {
		return Official{}, nil, refuse(NotFound, "There is no such official table.")
	}
	results, err := c.officials.results(list[i], mayRead)
	return list[i], results, err
}

func (o *officials) results(table Official, mayRead func(teams int) error) (*tournaments.Results, error) {
	isCurrent := func(r *tournaments.Results) bool {
		return r != nil && r.League.Name == table.Name && r.Battles >= table.Played
	}
	if shown := o.shown.Load(); isCurrent(shown) {
		return shown, nil
	}
	o.reading.Lock()
	defer o.reading.Unlock()
	for _, read := range [...]*tournaments.Results{o.lastRead, o.shown.Load()} { // perhaps during the wait
		if isCurrent(read) {
			return read, nil
		}
	}
	if err := mayRead(table.Teams); err != nil {
		return nil, err
	}
	league, err := o.reader.FindLeague(table.Name)
	if err != nil {
		return nil, err
	}
	results, err := o.reader.Results(league)
	if err != nil {
		return nil, err
	}
	if table.Number != o.latest().Number || !o.shown.CompareAndSwap(nil, results) {
		o.lastRead = results
	}
	return results, nil
}
