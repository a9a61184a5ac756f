package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// maxForm is the most bytes in a request that is not a submission.
const maxForm = 16 << 10

func parseForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	return explainReading(r.ParseForm(), maxForm)
}

// explainReading blames the client for an error in reading a body of limited size.
func explainReading(err error, limit int) error {
	switch _, isTooLarge := errors.AsType[*http.MaxBytesError](err); {
	case err == nil || errors.Is(err, contest.ErrNotStored):
		return err
	case isTooLarge:
		return tooLarge(limit)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &failure{status: http.StatusRequestTimeout, message: "The request took too long to arrive."}
	}
	return badRequest("The request is malformed or cut short: %.200v.", err)
}

func tooLarge(limit int) error {
	return &failure{status: http.StatusRequestEntityTooLarge, message: fmt.Sprintf("What was sent is over the limit of %s.", inBytes(limit))}
}

// discardBody is for before a refusal. Most clients read no answer until they have sent
// everything, and would show only a broken connection.
func discardBody(r *http.Request) {
	const most = 128 << 20
	if r.Header.Get("Expect") == "" && r.ContentLength <= most {
		_, _ = io.CopyN(io.Discard, r.Body, most) // the refusal stands either way
	}
}
