package admit

import (
	"errors"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
)

// Receipt is all that an author is told about an entry. It names files as they lie
// in the author's own folder, and holds strangers' text.
type Receipt struct {
	Name string

	// List, Robots and Usage describe the team, if it is admitted. List is empty for
	// a team that is one robot's file.
	List   string
	Robots []Robot
	Usage  Usage

	// Each problem and warning may have several lines.
	Problems, Warnings []string
	Ignored            []Ignored

	bytecode string // see bytecodeOf
}

// Robot is a member of an admitted team.
type Robot struct{ File, Name, Author string }

// Admitted reports whether the team can play.
func (r Receipt) Admitted() bool { return len(r.Problems) == 0 }

// Receipt returns the receipt of an entry that [Reader.Enter] gave.
func (e *Entry) Receipt() Receipt {
	receipt := Receipt{Name: e.Team.Name, Problems: separate(e.Problems), Warnings: e.Warnings, Ignored: e.Ignored}
	if !e.valid() {
		return receipt
	}
	if e.IsList {
		receipt.List = guess.Text(e.File.Name)
	}
	for i, program := range e.Team.Robots {
		receipt.Robots = append(receipt.Robots, Robot{File: guess.Text(e.members[i].Robot.Name), Name: program.Name(), Author: authorOf(program)})
	}
	receipt.Usage, receipt.bytecode = e.usage, bytecodeOf(e.Team)
	return receipt
}

// separate returns each of some problems once, with joined errors taken apart.
func separate(problems []error) []string {
	var texts []string
	for _, problem := range problems {
		for _, text := range partsOf(problem) {
			if !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

func partsOf(problem error) []string {
	if joined, ok := problem.(interface{ Unwrap() []error }); ok {
		return separate(joined.Unwrap())
	}
	diagnostics, ok := errors.AsType[lang.Diagnostics](problem)
	if !ok {
		return []string{problem.Error()}
	}
	var parts []string
	for _, diagnostic := range diagnostics {
		parts = append(parts, diagnostic.String())
	}
	return parts
}

// Check returns the receipts that [Reader.Enter] would lead to. It keeps no program,
// so its memory grows only by a receipt for each entrant, and by some hashes and messages
// for each different robot.
func (r *Reader) Check(entrants ...Entrant) []Receipt {
	return enterAll(r, entrants, (*Entry).Receipt)
}

// SameBytecode returns the names in each group of admitted teams whose robots play
// alike, whatever their order, names and comments.
func SameBytecode(receipts []Receipt) [][]string {
	var groups [][]string
	indexes := map[string]int{}
	for _, receipt := range receipts {
		if !receipt.Admitted() {
			continue
		}
		i, known := indexes[receipt.bytecode]
		if !known {
			i = len(groups)
			indexes[receipt.bytecode] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], receipt.Name)
	}
	return slices.DeleteFunc(groups, func(names []string) bool { return len(names) == 1 })
}

// bytecodeOf returns the fingerprints of a team's robots, sorted and joined.
func bytecodeOf(team tournaments.Team) string {
	var fingerprints []string
	for _, program := range team.Robots {
		fingerprint := program.Fingerprint()
		fingerprints = append(fingerprints, string(fingerprint[:]))
	}
	slices.Sort(fingerprints)
	return strings.Join(fingerprints, "")
}
