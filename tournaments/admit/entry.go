package admit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
)

// Entry is a team as it was entered.
type Entry struct {
	// Team is named after its file or entrant. It has robots once it is admitted.
	Team tournaments.Team

	// File is the team's list or its one robot, or a folder that was refused whole.
	File   load.File
	IsList bool

	// IsNote marks a text in a folder that is not meant as a list, and so is no team.
	IsNote bool

	// Options, unless nil, compile this team in place of the Loader's. They must be set
	// before it is admitted.
	Options *lang.Options

	// Problems are why the team cannot play, if it cannot.
	Problems []error

	// Warnings and Ignored are an entrant's. Those of the organiser's entries go to
	// the Loader's Warn.
	Warnings []string
	Ignored  []Ignored

	members   []load.Item // each names a robot
	hides     []load.File // robots in its folder that would be teams but for this list
	usage     Usage
	overQuota error // the problem at which compiling stopped, if it did
}

// Ignored is a file of an entrant that is not part of its team.
type Ignored struct{ Name, Reason string }

func (e *Entry) addProblem(problem error) {
	if problem != nil {
		e.Problems = append(e.Problems, problem)
	}
}

func (e *Entry) valid() bool { return len(e.Problems) == 0 }

// players returns the members, but none beyond the size of a team.
func (e *Entry) players() []load.Item {
	return e.members[:min(len(e.members), tournaments.MaxTeamSize)]
}

// Players returns the file of each of the team's robots, in order.
func (e *Entry) Players() (files []load.File) {
	for _, player := range e.players() {
		files = append(files, *player.Robot)
	}
	return files
}

// robots returns the different files among the players, in order.
func (e *Entry) robots() (files []load.File) {
	for _, player := range e.Players() {
		if !slices.Contains(files, player) {
			files = append(files, player)
		}
	}
	return files
}

// Reader reads the entries of one contest.
type Reader struct {
	Loader *load.Loader

	// Deathmatch says that the contest is played with -dm, which a list may then repeat.
	Deathmatch bool

	// Only199 refuses the robots that could not have been written in RW1 1.99.
	Only199 bool

	Quotas Quotas

	allowance *allowance             // unless nil
	compiled  map[load.File]compiled // so that a robot in several teams is compiled once
}

// apart returns a Reader with the same rules and jobs, which has read nothing yet. It has the same
// options too, unless it is given its own. It shares code with those that are given the same batch.
func (r *Reader) apart(own *lang.Options, allowance *allowance, warn func(message string), batch *lang.Batch) *Reader {
	loader := &load.Loader{Options: *cmp.Or(own, &r.Loader.Options), Jobs: r.Loader.Jobs, Warn: warn, Batch: batch}
	if allowance != nil {
		loader.Options.Allowance = &allowance.left
	}
	return &Reader{Loader: loader, Deathmatch: r.Deathmatch, Only199: r.Only199, Quotas: r.Quotas, allowance: allowance}
}

func (r *Reader) notice(format string, args ...any) {
	if r.Loader.Warn != nil {
		r.Loader.Warn("notice: " + fmt.Sprintf(format, args...))
	}
}

func newEntry(file load.File) *Entry {
	return &Entry{Team: tournaments.Team{Name: guess.Bare(file.Name)}, File: file}
}

// Refused returns the entry of a file or folder from which no team can be read. The
// cause does not name it.
func Refused(name string, file load.File, cause error) *Entry {
	return &Entry{Team: tournaments.Team{Name: name}, File: file, Problems: []error{fmt.Errorf("%v: %w", file, cause)}}
}

// Robot returns the entry of a team of one.
func (r *Reader) Robot(file load.File) *Entry {
	entry := newEntry(file)
	entry.members = []load.Item{{Robot: &file}}
	return entry
}

// List returns the entry of the team that a list names.
func (r *Reader) List(file load.File) *Entry {
	entry := newEntry(file)
	entry.IsList = true
	items, err := r.Loader.List(file)
	entry.addProblem(err)
	for _, item := range items {
		if item.Robot != nil {
			entry.members = append(entry.members, item)
		} else {
			entry.addProblem(item.Origin.Wrap(r.checkOption(item)))
		}
	}
	if len(entry.members) == 0 && err == nil {
		entry.addProblem(fmt.Errorf("%v: the list names no robot", file))
	}
	if len(entry.members) > tournaments.MaxTeamSize {
		entry.addProblem(entry.members[tournaments.MaxTeamSize].Origin.Wrap(
			fmt.Errorf("%d robots are over the limit of %d in a team", len(entry.members), tournaments.MaxTeamSize)))
	}
	return entry
}

// checkOption lets through the switches that lists written for rw1duel often
// have, where they say what the contest does anyway.
func (r *Reader) checkOption(item load.Item) error {
	harmless := item.Option == load.OptionGroups || item.Option == load.OptionNoPicture ||
		item.Option == load.OptionDeathmatch && r.Deathmatch
	switch {
	case item.Supplies != nil:
		return fmt.Errorf("-%d/%d: a team cannot choose its energy and missiles", item.Supplies.Energy, item.Supplies.Missiles)
	case harmless && !item.Attached:
		return nil
	}
	return fmt.Errorf("a team's list cannot set the option --%.60s", item.Option)
}
