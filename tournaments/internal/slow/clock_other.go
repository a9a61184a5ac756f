//go:build !linux && !darwin && !freebsd && !windows

package slow

import "time"

// threadTime has no clock to read here, so no team is slow.
func threadTime() time.Duration { return 0 }
