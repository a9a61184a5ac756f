package admit

import (
	"errors"

	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/admit/internal/handin"
)

// Unpack returns the files that [Reader.Enter] would look through for an entrant's team, by
// their names as people read them, and those that it could not read. It compiles nothing.
func (r *Reader) Unpack(entrant Entrant) (files map[string][]byte, unread []Ignored, _ error) {
	sent, err := entrant.readWithin(r.Quotas.forEntrant())
	if err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{}
	for _, file := range sent.All {
		name := guess.Text(file.Name)
		switch _, taken := files[name]; {
		case file.Err != nil:
			unread = append(unread, Ignored{Name: name, Reason: file.Err.Error()})
		case taken:
			unread = append(unread, Ignored{Name: name, Reason: "another file's name reads the same"})
		default:
			files[name] = file.Data
		}
	}
	return files, unread, nil
}

func (e Entrant) readWithin(quotas Quotas) (*handin.Files, error) {
	files, err := e.read(handin.Limits{Bytes: quotas.Bytes, Files: quotas.Files})
	switch {
	case errors.Is(err, handin.ErrTooManyBytes):
		return nil, quotas.handInError("bytes", quotas.Bytes)
	case errors.Is(err, handin.ErrTooManyFiles):
		return nil, quotas.handInError("files", quotas.Files)
	}
	return files, err
}
