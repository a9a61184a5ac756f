package contest

import "fmt"

// Refusal is an error that is the caller's to mend. Its text is whole sentences, which
// anyone may be shown.
type Refusal struct {
	Reason  Reason
	Message string
}

// Reason is the kind of a [Refusal].
type Reason int

// The reasons for a refusal.
const (
	Invalid      Reason = iota // the request makes no sense
	UnknownToken               // nobody has that token, or not any more
	Forbidden
	NotFound
	Conflict // with what is there already
)

func (r *Refusal) Error() string { return r.Message }

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

// These refusals are for callers to recognise.
var (
	ErrWrongCode    = refuse(Forbidden, "That is not this contest's code.")
	ErrUnknownToken = refuse(UnknownToken, "That secret link or token is not valid here. The organiser can issue a new one.")
	ErrNoEntrant    = refuse(NotFound, "There is no such entrant.")
	ErrNoVersion    = refuse(NotFound, "There is no such version. Only the latest ones are kept.")
)
