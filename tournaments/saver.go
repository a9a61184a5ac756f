package tournaments

import (
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// commitInterval is about how much play a crash can lose.
const commitInterval = time.Second

// saver gathers the workers' blocks and commits them together, since one commit
// takes as long as hundreds of battles.
type saver struct {
	ledger *ledger

	mutex   sync.Mutex
	pending []database.Row
	due     time.Time

	// writing is held during a commit. The other workers play on, unless the disk
	// is so slow that the next commit falls due, which bounds what is pending.
	writing sync.Mutex
}

func newSaver(ledger *ledger) *saver {
	return &saver{ledger: ledger, due: time.Now().Add(commitInterval)}
}

func (s *saver) add(t task, block *record.Block) error {
	if block.Played == 0 {
		return nil
	}
	row, now := s.ledger.row(t, block), time.Now()
	s.mutex.Lock()
	s.pending = append(s.pending, row)
	isDue := now.After(s.due)
	if isDue {
		s.due = now.Add(commitInterval)
	}
	s.mutex.Unlock()
	if isDue {
		return s.commit()
	}
	return nil
}

func (s *saver) commit() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mutex.Lock()
	rows := s.pending
	s.pending = make([]database.Row, 0, len(rows))
	s.mutex.Unlock()
	return s.ledger.save(rows)
}
