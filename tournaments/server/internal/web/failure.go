package web

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// failure is an error as a client is told it.
type failure struct {
	status     int
	message    string
	retryAfter time.Duration
}

func (f *failure) Error() string { return f.message }

var errNotFound = &failure{status: http.StatusNotFound, message: "There is nothing at this address."}

func badRequest(format string, args ...any) error {
	return &failure{status: http.StatusBadRequest, message: fmt.Sprintf(format, args...)}
}

// tooMany returns nil if there is no need to wait.
func tooMany(what string, wait time.Duration) error {
	if wait == 0 {
		return nil
	}
	wait = time.Duration(math.Ceil(wait.Seconds())) * time.Second
	return &failure{http.StatusTooManyRequests, fmt.Sprintf("There have been too many %s. Try again in %v.", what, wait), wait}
}

var statusOfReason = map[contest.Reason]int{
	contest.Invalid:      http.StatusBadRequest,
	contest.UnknownToken: http.StatusUnauthorized,
	contest.Forbidden:    http.StatusForbidden,
	contest.NotFound:     http.StatusNotFound,
	contest.Conflict:     http.StatusConflict,
}

// explain returns what a client is told of an error, and sets the headers that go with
// it. The text of an unforeseen error may name the server's files, and goes only to the log.
func (h *Handler) explain(w http.ResponseWriter, r *http.Request, err error) *failure {
	f, known := errors.AsType[*failure](err)
	switch refusal, refused := errors.AsType[*contest.Refusal](err); {
	case known:
	case refused:
		f = &failure{status: statusOfReason[refusal.Reason], message: refusal.Message}
	case errors.Is(err, contest.ErrNotStored):
		h.log.logger.Error("cannot store", "error", err)
		f = &failure{status: http.StatusInsufficientStorage,
			message: "The server cannot store anything now, as its disk is full or failing. Nothing has changed. Tell the organiser."}
	case r.Context().Err() != nil:
		f = &failure{status: http.StatusRequestTimeout, message: "The request was given up."}
	default:
		h.log.logger.Error("cannot answer", "route", r.Pattern, "error", err)
		f = &failure{status: http.StatusInternalServerError, message: "The server failed, and its log says why. Tell the organiser."}
	}
	if f.retryAfter > 0 {
		w.Header().Set("Retry-After", fmt.Sprint(int(f.retryAfter.Seconds())))
	}
	if f.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	return f
}

type errorJSON struct {
	Message string `json:"message"`
}

// answerError does nothing for a nil error.
func (h *Handler) answerError(w http.ResponseWriter, r *http.Request, err error) {
	if err == nil {
		return
	}
	f := h.explain(w, r, err)
	if wantsJSON(r) {
		writeJSON(w, f.status, errorJSON{f.message})
		return
	}
	p := h.newPage(r, "")
	p.status, p.Problem = f.status, f.message
	if err := render(w, "problem.html", p); err != nil {
		http.Error(w, f.message, f.status)
	}
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func wantsJSON(r *http.Request) bool { return isAPI(r) || r.URL.Path == playgroundSubmitPath }
