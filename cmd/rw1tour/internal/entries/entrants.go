package entries

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/lang/sourcefs"
	"github.com/rw1g/rw1/tournaments/admit"
)

func (f Finder) entrants(folder string) ([]admit.Entrant, error) {
	entrants, err := admit.Entrants(sourcefs.Confine(folder), f.passOverIn(folder))
	if err != nil {
		return nil, fmt.Errorf("cannot read the entrants in %s: %w", folder, files.Cause(err))
	}
	if len(entrants) == 0 {
		return nil, fmt.Errorf("there are no entrants in %s", folder)
	}
	return entrants, nil
}

// Enter returns the entries of some entrants, and gives notice of what their
// receipts say besides the problems. An entrant's files are named as it sent them,
// so each message and problem begins with the entrant's name.
func (f Finder) Enter(entrants []admit.Entrant) []*admit.Entry {
	entered := f.Reader.Enter(entrants...)
	var receipts []admit.Receipt
	for _, entry := range entered {
		receipt := entry.Receipt()
		receipts = append(receipts, receipt)
		prefix := cli.Printable(receipt.Name) + ": "
		entry.Problems = nil
		for _, problem := range receipt.Problems {
			entry.Problems = append(entry.Problems, errors.New(prefix+problem))
		}
		for _, warning := range receipt.Warnings {
			f.Console.Warn(prefix + warning)
		}
		if receipt.Admitted() {
			f.noticeIgnored(receipt)
		}
	}
	for _, group := range admit.SameBytecode(receipts) {
		f.notice("these teams have the same bytecode: %s", strings.Join(group, ", "))
	}
	return entered
}

func (f Finder) noticeIgnored(receipt admit.Receipt) {
	var names []string
	for _, file := range receipt.Ignored {
		names = append(names, file.Name)
	}
	if len(names) > 0 {
		f.notice("%s: ignored %s", receipt.Name, strings.Join(names, ", "))
	}
}

// passOverIn returns [Finder.passOver] for the names in a folder.
func (f Finder) passOverIn(folder string) func(name string) bool {
	// Join would clean the path, but ".." after a link is for the system to resolve.
	return func(name string) bool { return f.passOver(folder + "/" + name) }
}

// passOver reports whether a path is the organiser's own output, and then says so.
func (f Finder) passOver(path string) bool {
	what := files.OwnOutput(path)
	if what != "" {
		f.notice("%s is not played: it is %s", filepath.Clean(path), what)
	}
	return what != ""
}

func (f Finder) notice(format string, args ...any) {
	f.Console.Warn(cli.Printable("notice: " + fmt.Sprintf(format, args...)))
}
