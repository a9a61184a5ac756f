package web

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/server/internal/limit"
)

// limits are separate for each kind of work, so that a flood of one kind stops no other.
// A class shares one address, so whoever is signed in has limits of their own.
type limits struct {
	requests, renders *limit.Buckets // by visitor
	joins, wrongCodes *limit.Buckets // by address
	submissions       *limit.Buckets // by entrant

	turns       sync.Map            // a *semaphore.Weighted of one for each entrant's ID
	largeBodies *semaphore.Weighted // of bytes in memory
	largeBytes  int64               // its size
}

// smallBody need not wait for large ones, since an entrant has only one at a time.
const smallBody = 128 << 10

func newLimits(maxUpload int) limits {
	largeBytes := int64(max(64<<20, 4*maxUpload)) // so that no entrant can hold them all
	return limits{
		requests:    limit.New(10_000, time.Second/2000),
		renders:     limit.New(600, time.Second/50),
		joins:       limit.New(1000, time.Second/10),
		wrongCodes:  limit.New(40, 3*time.Second),
		submissions: limit.New(10, 2*time.Second),
		largeBodies: semaphore.NewWeighted(largeBytes), largeBytes: largeBytes,
	}
}

func entrantKey(e *contest.Entrant) string { return fmt.Sprint("entrant ", e.ID) }

// visitor returns whose limits a request counts against.
func (h *Handler) visitor(r *http.Request) string {
	if e := h.entrantOf(r); e != nil {
		return entrantKey(e)
	}
	if h.contest.WasOrganiser(h.token(r, organiserRole)) {
		return string(organiserRole)
	}
	return h.clientAddress(r)
}

// beginSubmission is beginTransfer for an entrant that has not submitted too often.
func (l *limits) beginSubmission(ctx context.Context, e *contest.Entrant, size int64) (end func(), _ error) {
	if err := tooMany("submissions from you", l.submissions.Take(entrantKey(e))); err != nil {
		return nil, err
	}
	return l.beginTransfer(ctx, e, size)
}

// beginTransfer waits until an entrant's earlier uploads and downloads are done, and there
// is memory for one of some size. So no entrant has more than one place in any queue.
func (l *limits) beginTransfer(ctx context.Context, e *contest.Entrant, size int64) (end func(), _ error) {
	stored, _ := l.turns.LoadOrStore(e.ID, semaphore.NewWeighted(1))
	turn := stored.(*semaphore.Weighted)
	if err := turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	if size <= smallBody {
		return func() { turn.Release(1) }, nil
	}
	size = min(size, l.largeBytes) // a version may be from when the limit was higher
	if err := l.largeBodies.Acquire(ctx, size); err != nil {
		turn.Release(1)
		return nil, err
	}
	return func() {
		l.largeBodies.Release(size)
		turn.Release(1)
	}, nil
}
