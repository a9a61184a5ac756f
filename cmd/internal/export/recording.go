package export

import (
	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
)

// Recording is a battle that is recorded only if its replay is needed, since
// that plays it on the slow path.
type Recording struct {
	Setup arena.Setup

	recorded *replay.Replay
}

// Recorded returns the Recording of a battle that has its replay already.
func Recorded(recorded *replay.Replay) *Recording {
	return &Recording{Setup: recorded.Setup(), recorded: recorded}
}

// Replay returns the battle's replay.
func (r *Recording) Replay() (_ *replay.Replay, err error) {
	if r.recorded == nil {
		r.recorded, err = replay.Record(r.Setup)
	}
	return r.recorded, err
}
