package source

// largeCost is the characters above which a robot counts as large. Compiling the
// worst robot takes about 250 bytes of memory for each.
const largeCost = 256 << 10

// Meter counts the characters that one compilation handles, which bound its time and
// its memory. The zero Meter only counts.
type Meter struct {
	Allowance *int   // unless nil, it falls by what is spent
	OnLarge   func() // unless nil, it is called once, as the robot turns out to be large
	Spent     int
}

// Spend counts characters, and reports whether the allowance has lasted.
func (m *Meter) Spend(characters int) bool {
	wasLarge := m.Large()
	m.Spent += characters
	if m.Large() && !wasLarge && m.OnLarge != nil {
		m.OnLarge()
	}
	if m.Allowance != nil {
		*m.Allowance -= characters
	}
	return m.Affords(0)
}

// Large reports whether the robot has cost so much that it may need much memory.
func (m *Meter) Large() bool { return m.Spent > largeCost }

// Affords reports whether the allowance would last for some more characters.
func (m *Meter) Affords(characters int) bool { return m.Allowance == nil || *m.Allowance >= characters }
