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

// Decide reads a confidence interval for a difference. An interval that lies
// strictly within the margin is Negligible even if it excludes zero, since such a
// difference is real but too small to matter. Any other interval that excludes
// zero is Positive or Negative.
func Decide(low, high, margin float64) Decision {
	switch {
	case -margin < low && high < margin:
		return Negligible
	case low > 0:
		return Positive
	case high < 0:
		return Negative
	}
	return Unknown
}

// BatchSize returns how many more observations to make before deciding again.
// Any rule would be valid; this one wastes at most an eighth of a long test.
func BatchSize(observed int) int {
	const fewest, most = 16, 512
	return min(max(observed/8, fewest), most)
}
