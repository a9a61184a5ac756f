package contest

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
)

// draft is the next state while it is being made, with the records that differ.
type draft struct {
	*State
	changes database.Changes
	edited  []*Entrant // which no earlier state shares
}

// change replaces the state with what edit makes of it, once that is durable.
func (c *Contest) change(edit func(*draft) error) error {
	c.updating.Lock()
	defer c.updating.Unlock()
	current := c.State()
	d := &draft{State: &State{current.Settings, slices.Clone(current.Entrants)}, changes: database.Changes{}}
	if err := edit(d); err != nil {
		return err
	}
	for _, e := range d.edited {
		d.changes[entrantKey(e.ID)] = encode(e)
	}
	if d.Settings != current.Settings {
		d.changes[settingsKey] = encode(d.Settings)
	}
	if len(d.changes) == 0 {
		return nil
	}
	if err := c.write(d.changes); err != nil {
		return err
	}
	c.state.Store(d.State)
	select {
	case c.changed <- struct{}{}:
	default: // Run has yet to see an earlier change
	}
	return nil
}

// ErrNotStored is wrapped by the error of a change that the database did not take.
var ErrNotStored = errors.New("nothing was stored")

func (c *Contest) write(changes database.Changes) error {
	err := c.records.Write(changes)
	c.writeFailed.Store(err != nil)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotStored, err)
	}
	return nil
}

// retryWriting finds out whether a disk that was full has room again.
func (c *Contest) retryWriting() {
	c.updating.Lock()
	defer c.updating.Unlock()
	if c.writeFailed.Load() {
		_ = c.write(database.Changes{settingsKey: encode(c.State().Settings)}) // the first failure was reported
	}
}

// add adds an entrant with a name from [cleanName].
func (d *draft) add(name string, most int) (*Entrant, error) {
	if err := d.checkNameIsFree(name, nil); err != nil {
		return nil, err
	}
	if len(d.Entrants) >= most {
		return nil, refuse(Forbidden, "The contest is full: it has its limit of %d entrants.", most)
	}
	d.LastEntrant++
	e := &Entrant{ID: d.LastEntrant, Name: name, nameKey: nameKey(name), Joined: time.Now()}
	d.Entrants = append(d.Entrants, e)
	d.edited = append(d.edited, e)
	return e, nil
}

// edit returns a copy of an entrant, which takes its place and may be changed.
func (d *draft) edit(id int) (*Entrant, error) {
	i := slices.Index(d.Entrants, d.Entrant(id))
	if i < 0 {
		return nil, ErrNoEntrant
	}
	e := *d.Entrants[i]
	e.Versions = slices.Clone(e.Versions)
	d.Entrants[i] = &e
	d.edited = append(d.edited, &e)
	return &e, nil
}

func (d *draft) remove(e *Entrant) {
	d.Entrants = slices.DeleteFunc(d.Entrants, func(other *Entrant) bool { return other == e })
	d.changes[entrantKey(e.ID)] = nil
	d.changes[teamKey(e.ID)] = nil
	for _, version := range e.Versions {
		d.deleteVersion(e.ID, version.Number)
	}
	if e.HasTeam() {
		d.revise()
	}
}

func (d *draft) deleteVersion(id, number int) {
	d.changes[uploadKey(id, number)] = nil
	d.changes[receiptKey(id, number)] = nil
}

// setTeam gives robots to an entrant from add or edit.
func (d *draft) setTeam(e *Entrant, robots []*vm.Program) {
	d.revise()
	e.robots, e.Entered = robots, d.Revision
	d.changes[teamKey(e.ID)] = encodeTeam(robots)
}

func (d *draft) revise() {
	d.Revision++
	d.Revised = time.Now()
}
