package stats

// Decision is what a sequential test has found out about a difference.
type Decision int

// The decisions.
const (
	Unknown Decision = iota
	Positive
	Negative
	Negligible
)

// Decide reads a running interval for a difference.
func Decide(low, high, margin float64) Decision {
	switch {
	case low > 0:
		return Positive
	case high < 0:
		return Negative
	case -margin < low && high < margin:
		return Negligible
	}
	return Unknown
}

// NextLook returns how many more observations to make before deciding again.
// Any rule would be valid; this one wastes at most an eighth of a long test.
func NextLook(observed int) int {
	const fewest, most = 16, 512
	return min(max(observed/8, fewest), most)
}
