//go:build (!linux && !darwin && !freebsd && !windows) || race

package slow

import "time"

// threadTime stands still, so no team is slow. Either the system has no such clock, or the
// race detector slows battles too much, and too unevenly, for the floors to mean anything.
func threadTime() time.Duration { return 0 }
