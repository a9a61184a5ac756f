//go:build (linux || darwin || freebsd) && !race

package slow

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns the processor time that this thread has used.
func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // without the clock, no team is slow
	return time.Duration(used.Nano())
}
