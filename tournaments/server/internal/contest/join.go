package contest

import "time"

// Join adds an entrant, and returns it with its token.
func (c *Contest) Join(name, code string) (_ *Entrant, token string, _ error) {
	state := c.State()
	if !state.IsJoinCode(code) {
		return nil, "", ErrWrongCode
	}
	if err := state.checkOpen(time.Now()); err != nil {
		return nil, "", err
	}
	return c.Add(name)
}

// Add is [Contest.Join] for the organiser, who needs no code and no open entry.
func (c *Contest) Add(name string) (entrant *Entrant, token string, _ error) {
	name, err := cleanName(name)
	if err != nil {
		return nil, "", err
	}
	token = newToken()
	err = c.change(func(d *draft) (err error) {
		entrant, err = d.add(name, c.config.MaxEntrants)
		if err == nil {
			entrant.TokenHash = hashToken(token)
		}
		return err
	})
	if err != nil {
		return nil, "", err
	}
	c.config.Log.Info("joined", "entrant", entrant.ID, "name", name)
	return entrant, token, nil
}

func (s *Settings) checkOpen(now time.Time) error {
	switch {
	case s.PastDeadline(now):
		return refuse(Forbidden, "Entry is closed: the deadline has passed.")
	case s.Closed:
		return refuse(Forbidden, "Entry is closed: the organiser has closed it.")
	}
	return nil
}
