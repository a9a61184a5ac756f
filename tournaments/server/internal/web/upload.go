package web

import (
	"io"
	"net/http"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

// formOverhead is what a form may add to its files.
const formOverhead = 64 << 10

// receive reads and submits what a request holds. It returns that even with an error,
// so that a pasted robot is not lost.
func (h *Handler) receive(r *http.Request, e *contest.Entrant) (s sent, _ summary.Submission, _ error) {
	defer discardBody(r)
	limit := h.contest.Config().MaxUpload
	if r.ContentLength > int64(limit)+formOverhead {
		return s, summary.Submission{}, tooLarge(limit)
	}
	if err := h.limits.takeSubmission(e); err != nil {
		return pastedIn(r), summary.Submission{}, err
	}
	body, err := newSpool(http.MaxBytesReader(nil, r.Body, int64(limit)+formOverhead))
	defer body.close()
	if err != nil {
		return s, summary.Submission{}, explainReading(err, limit)
	}
	submission, err := h.contest.Submit(r.Context(), e, func() (_ contest.Upload, err error) {
		s, err = parseSent(r, body.reader(), limit)
		if err != nil {
			return contest.Upload{}, err
		}
		return s.pack()
	})
	return sent{Source: s.Source, Size: s.Size}, submission, err
}

// pastedIn returns what a small form holds, to show it again. Part of a robot would be worse than none.
func pastedIn(r *http.Request) sent {
	s, err := parseSent(r, io.LimitReader(r.Body, inMemory), inMemory)
	if err != nil {
		return sent{}
	}
	return s
}
