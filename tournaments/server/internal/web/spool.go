package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// inMemory is how much of a submission is kept in memory while it arrives and waits its turn.
const inMemory = 64 << 10

// spool is the whole body of a request. All that it does not keep in memory is in a
// temporary file, so a client that is slow to send holds nothing that others need.
type spool struct {
	start []byte
	rest  *os.File // nil if there is none
	size  int64    // of the rest
}

// newSpool returns the error of reading the body, or one that wraps [contest.ErrNotStored].
// The spool must be closed either way.
func newSpool(body io.Reader) (s spool, err error) {
	s.start, err = io.ReadAll(io.LimitReader(body, inMemory))
	if err != nil || len(s.start) < inMemory {
		return s, err
	}
	s.rest, err = os.CreateTemp("", "rw1-upload-")
	if err == nil {
		_ = os.Remove(s.rest.Name())                             // where an open file can be, so that a crash leaves nothing
		s.size, err = io.Copy(struct{ io.Writer }{s.rest}, body) // ReadFrom would give the body's errors a path
	}
	if _, ofFile := errors.AsType[*fs.PathError](err); ofFile {
		return s, fmt.Errorf("%w: %w", contest.ErrNotStored, err)
	}
	return s, err
}

func (s spool) reader() io.Reader {
	return io.MultiReader(bytes.NewReader(s.start), io.NewSectionReader(s.rest, 0, s.size))
}

func (s spool) close() {
	if s.rest != nil {
		s.rest.Close()
		os.Remove(s.rest.Name())
	}
}
