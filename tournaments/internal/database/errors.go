package database

import (
	"errors"
	"fmt"
)

// ErrNoLeague says that nothing was ever stored.
var ErrNoLeague = errors.New("the database holds no league")

// ErrDamaged is wrapped by every error that blames the contents of the file.
var ErrDamaged = errors.New("the database is damaged")

var errForeign = errors.New("not a league's database, or a damaged one; it was left as it is")

// Damaged returns an error that wraps [ErrDamaged].
func Damaged(evidence string) error {
	return fmt.Errorf("%w: %s; restore a copy, or play the league again into a new file", ErrDamaged, evidence)
}

// accessError is a failure of the disk, or a conflict with another process. It says
// nothing about the contents of the file.
type accessError string

func (e accessError) Error() string { return string(e) }

const dataIsSafe = "what was stored before is safe"

const (
	errBusy         accessError = "another process is writing to the database; wait for it, or use a file for each and merge them"
	errHeldByReader accessError = "another program is holding a read transaction on the database, which blocks writing; close it; " + dataIsSafe
	errNoLocks      accessError = "the disk cannot lock files, as happens on some network disks; keep the database on a local disk"
	errReadOnly     accessError = "the database or its folder is read-only"
	errCannotOpen   accessError = "cannot open the database; its folder must exist and be writable"
	errChanged      accessError = "the database changed while it was being read; try again, or read a copy"
	errDiskFull     accessError = "the disk is full; " + dataIsSafe
)

// asDamage blames the file for an error in reading it, unless access failed. A
// damaged schema can make a good query fail in any way.
func asDamage(err error) error {
	if _, failedAccess := errors.AsType[accessError](err); err == nil || failedAccess || errors.Is(err, ErrDamaged) {
		return err
	}
	return Damaged(err.Error())
}

// The primary result codes of SQLite that a user can do something about.
const (
	codePermission = 3
	codeBusy       = 5
	codeReadOnly   = 8
	codeIO         = 10
	codeCorrupt    = 11
	codeFull       = 13
	codeCannotOpen = 14
	codeNotADB     = 26
)

// The extended forms of codeIO that have nothing to do with writing.
const (
	codeRead          = codeIO | 1<<8
	codeUnlock        = codeIO | 8<<8
	codeReadLock      = codeIO | 9<<8
	codeCheckReserved = codeIO | 14<<8
	codeLock          = codeIO | 15<<8
	codeBadFilesystem = codeIO | 33<<8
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
	switch coded.Code() {
	case codeLock, codeReadLock, codeUnlock, codeCheckReserved, codePermission: // the last comes only from locking
		return errNoLocks
	case codeRead, codeBadFilesystem:
		return accessError("the disk failed to read the database")
	}
	switch coded.Code() & 0xFF {
	case codeBusy:
		return errBusy
	case codeReadOnly:
		return errReadOnly
	case codeIO:
		return accessError(fmt.Sprintf("the disk failed or is full (SQLite error %d); %s", coded.Code(), dataIsSafe))
	case codeFull:
		return errDiskFull
	case codeCorrupt, codeNotADB:
		return Damaged("its pages are malformed")
	case codeCannotOpen:
		return errCannotOpen
	}
	return err
}
