package entries

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

var errTooManyTeams = fmt.Errorf("more than the limit of %d teams", tournaments.MaxTeams)

// Reader reads entries, compiling each robot once.
type Reader struct {
	loader      *load.Loader
	deathmatch  bool
	duelOptions *pflag.FlagSet // that a list might hold
	robots      map[load.File]loaded
}

type loaded struct {
	program *vm.Program
	err     error
}

// NewReader returns a reader of entries for a contest with or without -dm.
func NewReader(loader *load.Loader, deathmatch bool) *Reader {
	flags := cli.NewFlags("rw1duel", "", "")
	duel.New(flags, new(cli.Console))
	return &Reader{loader: loader, deathmatch: deathmatch, duelOptions: flags.FlagSet, robots: map[load.File]loaded{}}
}

// Read returns the teams that the arguments name, or the bundled league if there
// are none. The error is about arguments that name nothing, and comes with the
// other entries. What is wrong with a team is in its Problems.
func (r *Reader) Read(args []string) ([]*Entry, error) {
	var found []*Entry
	var missing []error
	if len(args) == 0 {
		found = r.findBundled()
	}
	entered := map[string]bool{}
	for _, arg := range args {
		entries, err := r.find(arg)
		missing = append(missing, err)
		for _, entry := range entries {
			if entered[entry.path()] {
				r.loader.Notify(fmt.Sprintf("notice: %v is entered more than once, and plays once", entry.File))
				continue
			}
			entered[entry.path()], found = true, append(found, entry)
		}
		if len(found) > tournaments.MaxTeams {
			return nil, errTooManyTeams
		}
	}
	Name(found)
	for _, entry := range found {
		r.compile(entry)
	}
	return found, errors.Join(missing...)
}

func (r *Reader) newEntry(file load.File, isList bool) *Entry {
	entry := &Entry{File: file, IsList: isList}
	if !isList {
		entry.members = []load.Item{{Robot: &file}}
		return entry
	}
	items, err := r.loader.SpreadList(file, r.duelOptions)
	entry.note(err)
	for _, item := range items {
		switch {
		case item.Robot != nil:
			entry.members = append(entry.members, item)
		case item.Supplies != nil:
			entry.note(item.Wrap(fmt.Errorf("-%d/%d: a team cannot choose its energy and missiles",
				item.Supplies.Energy, item.Supplies.Missiles)))
		case !r.changesNothing(item):
			entry.note(item.Wrap(fmt.Errorf("a team's list cannot set the option --%s", item.Option)))
		}
	}
	if len(entry.members) == 0 && err == nil {
		entry.note(fmt.Errorf("%v: the list names no robot", file))
	}
	if len(entry.members) > tournaments.MaxTeamSize {
		entry.note(entry.members[tournaments.MaxTeamSize].Wrap(
			fmt.Errorf("%d robots are over the limit of %d in a team", len(entry.members), tournaments.MaxTeamSize)))
	}
	return entry
}

// changesNothing lets through the switches that lists written for rw1duel often
// have, where they say what the contest does anyway.
func (r *Reader) changesNothing(item load.Item) bool {
	return !item.HasValue && (item.Option == load.OptionGroups || item.Option == load.OptionNoPicture ||
		item.Option == load.OptionDeathmatch && r.deathmatch)
}

func (e *Entry) note(problem error) {
	if problem != nil {
		e.Problems = append(e.Problems, problem)
	}
}

func (r *Reader) compile(entry *Entry) {
	var seen []load.File
	var firstAuthor string
	for _, member := range entry.members {
		program, err := r.robot(*member.Robot)
		entry.Robots = append(entry.Robots, program)
		if slices.Contains(seen, *member.Robot) {
			continue
		}
		seen = append(seen, *member.Robot)
		if entry.note(err); err != nil || len(entry.members) == 1 {
			continue
		}
		switch author := strings.TrimSpace(program.Bytecode().Author); {
		case author == "":
			entry.note(member.Wrap(fmt.Errorf("%v has no AUTHOR, which every robot of a team needs", member.Robot)))
		case firstAuthor == "":
			firstAuthor = author
		case !strings.EqualFold(author, firstAuthor):
			entry.note(member.Wrap(fmt.Errorf("%v has AUTHOR %q, but the team's is %q", member.Robot, author, firstAuthor)))
		}
	}
}

func (r *Reader) robot(file load.File) (*vm.Program, error) {
	robot, known := r.robots[file]
	if !known {
		robot.program, robot.err = r.loader.Robot(file)
		r.robots[file] = robot
	}
	return robot.program, robot.err
}
