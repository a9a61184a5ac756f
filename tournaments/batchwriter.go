package tournaments

import (
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// commitInterval is about how much play a crash can lose.
const commitInterval = time.Second

// batchWriter queues the workers' blocks and commits them together, since one
// commit takes as long as hundreds of battles.
type batchWriter struct {
	store *leagueStore

	mutex   sync.Mutex
	pending []database.Row
	due     time.Time

	// writing is held during a commit. The other workers keep playing. If the disk
	// is so slow that the next commit is due first, they block here one by one,
	// which bounds the pending rows.
	writing sync.Mutex
	failure error // of a commit, after which none is tried, as each could wait as long again
}

func newBatchWriter(store *leagueStore) *batchWriter {
	return &batchWriter{store: store, due: time.Now().Add(commitInterval)}
}

// add queues a block, and commits the queue if a commit is due.
func (w *batchWriter) add(onMap int, t task, block *record.Block) error {
	if block.Played == 0 {
		return nil
	}
	row := w.store.row(onMap, t, block)
	now := time.Now()
	w.mutex.Lock()
	w.pending = append(w.pending, row)
	isDue := now.After(w.due)
	if isDue {
		w.due = now.Add(commitInterval)
	}
	w.mutex.Unlock()
	if isDue {
		return w.commit()
	}
	return nil
}

func (w *batchWriter) commit() error {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.mutex.Lock()
	rows := w.pending
	w.pending = make([]database.Row, 0, len(rows))
	w.mutex.Unlock()
	if w.failure == nil {
		w.failure = w.store.save(rows)
	}
	return w.failure
}
