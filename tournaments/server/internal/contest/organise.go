package contest

import (
	"context"
	"log/slog"
	"time"
)

// organise makes a change for the organiser, and logs it.
func (c *Contest) organise(action string, edit func(*draft) error, details ...slog.Attr) error {
	err := c.change(edit)
	if err == nil {
		c.config.Log.LogAttrs(context.Background(), slog.LevelInfo, action, details...)
	}
	return err
}

// Rename gives an entrant another name. No battle is played again for that.
func (c *Contest) Rename(id int, name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	return c.organise("renamed an entrant", func(d *draft) error {
		e, err := d.edit(id)
		if err != nil {
			return err
		}
		if err := d.checkNameIsFree(name, e); err != nil {
			return err
		}
		e.Name, e.nameKey = name, nameKey(name)
		if e.HasTeam() {
			d.revise()
		}
		return nil
	}, slog.Int("entrant", id), slog.String("name", name))
}

// Remove deletes an entrant with all its versions. It stays in the official tables that it is in.
func (c *Contest) Remove(id int) error {
	return c.organise("removed an entrant", func(d *draft) error {
		e := d.Entrant(id)
		if e == nil {
			return ErrNoEntrant
		}
		d.remove(e)
		return nil
	}, slog.Int("entrant", id))
}

// Reissue gives an entrant a new token in place of its old one.
func (c *Contest) Reissue(id int) (token string, _ error) {
	token = newToken()
	return token, c.organise("reissued a link", func(d *draft) error {
		e, err := d.edit(id)
		if err != nil {
			return err
		}
		if e.IsBenchmark() {
			return refuse(Invalid, "A benchmark has no link.")
		}
		e.TokenHash = hashToken(token)
		return nil
	}, slog.Int("entrant", id))
}

// SetOpen closes or reopens entry. Reopening also takes away a deadline that has passed.
func (c *Contest) SetOpen(open bool) error {
	return c.organise("set entry", func(d *draft) error {
		d.Closed = !open
		if open && d.PastDeadline(time.Now()) {
			d.Deadline = time.Time{}
		}
		return nil
	}, slog.Bool("open", open))
}

// SetDeadline sets when entry closes and the final table is played. The zero time means never.
func (c *Contest) SetDeadline(deadline time.Time) error {
	return c.organise("set the deadline", func(d *draft) error {
		if !deadline.IsZero() && !deadline.After(time.Now()) {
			return refuse(Invalid, "That time has passed. To end the contest now, close entry and ask for an official table.")
		}
		d.Deadline = deadline
		return nil
	}, slog.Time("deadline", deadline))
}

// SetSchedule sets when official tables are played. The zero Schedule means never.
func (c *Contest) SetSchedule(schedule Schedule) error {
	return c.organise("set the schedule", func(d *draft) error {
		if !schedule.First.IsZero() && !schedule.First.After(time.Now()) {
			return refuse(Invalid, "The time of the first table has passed.")
		}
		d.Schedule = schedule
		return nil
	}, slog.Time("first", schedule.First), slog.Duration("every", schedule.Every))
}
