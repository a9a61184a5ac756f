package database

import (
	"errors"
	"fmt"
	"io/fs"
)

// ErrNoLeague says that nothing was ever stored.
var ErrNoLeague = errors.New("the database holds no league")

var (
	errForeign = errors.New("not a league's database; it was left as it is")
	errDamaged = errors.New("the database is damaged")
)

// The primary result codes of SQLite that a user can do something about.
const (
	codeBusy       = 5
	codeReadOnly   = 8
	codeIO         = 10
	codeCorrupt    = 11
	codeFull       = 13
	codeCannotOpen = 14
	codeNotADB     = 26
)

type codedError interface {
	error
	Code() int
}

// translateError puts an error of SQLite in the user's terms.
func translateError(err error) error {
	coded, ok := errors.AsType[codedError](err)
	if !ok {
		return err
	}
	const kept = "what was stored before is safe"
	switch coded.Code() & 0xFF {
	case codeBusy:
		return errors.New("another process is writing to the database; wait for it, or use a file for each and merge them")
	case codeReadOnly:
		return errors.New("the database or its folder is read-only")
	case codeIO:
		return fmt.Errorf("the disk failed or is full (SQLite error %d); %s", coded.Code(), kept)
	case codeFull:
		return errors.New("the disk is full; " + kept)
	case codeCorrupt, codeNotADB:
		return errDamaged
	case codeCannotOpen:
		return errors.New("cannot open the database; its folder must exist and be writable")
	}
	return err
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
