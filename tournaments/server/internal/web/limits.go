package web

import (
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/server/internal/limit"
)

// limits are separate for each kind of work, so that a flood of one kind stops no other.
// A class shares one address, so whoever is signed in has limits of their own.
type limits struct {
	requests, renders, tableReads *limit.Buckets // by visitor
	joins, wrongCodes             *limit.Buckets // by address
	submissions                   *limit.Buckets // by entrant

	downloads *semaphore.Weighted // of bytes in memory
}

// downloadBytes is at least as much as any upload.
const downloadBytes = admit.DefaultBytes

func newLimits() limits {
	return limits{
		requests:    limit.New(10_000, time.Second/2000),
		renders:     limit.New(600, time.Second/50),
		tableReads:  limit.New(6000, time.Second/100), // a token for each team
		joins:       limit.New(1000, time.Second/10),
		wrongCodes:  limit.New(40, 3*time.Second),
		submissions: limit.New(10, 2*time.Second),
		downloads:   semaphore.NewWeighted(downloadBytes),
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

func (l *limits) takeSubmission(e *contest.Entrant) error {
	return tooMany("submissions from you", l.submissions.Take(entrantKey(e)))
}
