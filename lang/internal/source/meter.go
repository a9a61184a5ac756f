package source

// largeCost is the characters above which a robot counts as large. The worst robot
// takes about 250 bytes of memory for each.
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
	if m.Spent <= largeCost && m.Spent+characters > largeCost && m.OnLarge != nil {
		m.OnLarge()
	}
	m.Spent += characters
	if m.Allowance != nil {
		*m.Allowance -= characters
	}
	return m.Affords(0)
}

// Affords reports whether the allowance would last for some more characters.
func (m *Meter) Affords(characters int) bool { return m.Allowance == nil || *m.Allowance >= characters }
