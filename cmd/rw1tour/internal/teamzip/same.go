package teamzip

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/vm"
)

// checkSameTeam returns an error if a contest would find another team in an entry's
// zip. A contest is not told which file is the team. It may take a list with a
// misspelled name for a note, and would then admit the list's robot alone.
func checkSameTeam(reader *admit.Reader, entry *admit.Entry, data []byte) error {
	reader.Admit([]*admit.Entry{entry})
	sent := reader.Enter(admit.Upload(entry.Team.Name, map[string][]byte{"team.zip": data}))[0]
	isRefused := len(sent.Problems) > 0
	switch {
	case sent.IsList == entry.IsList && (isRefused || slices.EqualFunc(sent.Team.Robots, entry.Team.Robots, sameBytecode)):
		return nil
	case len(entry.Problems) > 0:
		return errors.Join(errors.Join(entry.Problems...),
			fmt.Errorf("%v was not sent: with these problems, a contest would not take it for the team", entry.File))
	case entry.IsList:
		return fmt.Errorf("%v was not sent: a contest would not take it for the team's list; name it team.txt", entry.File)
	}
	return fmt.Errorf("%v was not sent: a contest would take a file that it includes for the team; name each include with .rwi", entry.File)
}

func sameBytecode(a, b *vm.Program) bool { return a.Fingerprint() == b.Fingerprint() }
