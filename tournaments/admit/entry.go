// Package admit decides which teams may enter a contest.
//
// A [Reader] makes an [Entry] of a list, of a single robot, or of each team in a
// folder, wherever [load] finds them. [Reader.Admit] then compiles the entries and
// sorts out those that break a rule of team contests: a team is one to five robots
// of one AUTHOR, and its list cannot change the conditions. The two steps are apart
// so that too many entries can be refused before any is compiled.
package admit

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// ErrTooManyTeams says that there are more than [tournaments.MaxTeams] entries.
var ErrTooManyTeams = fmt.Errorf("more than the limit of %d teams", tournaments.MaxTeams)

// Entry is a team as it was entered.
type Entry struct {
	// Team is named after its file, and gets its robots from [Reader.Admit].
	Team tournaments.Team

	File   load.File
	IsList bool

	// Problems are why the team cannot play, if it cannot.
	Problems []error

	members []load.Item // each names a robot
}

func (e *Entry) addProblem(problem error) {
	if problem != nil {
		e.Problems = append(e.Problems, problem)
	}
}

// Reader reads the entries of one contest, and compiles each robot once.
type Reader struct {
	Loader *load.Loader

	// Deathmatch says that the contest is played with -dm, which a list may then repeat.
	Deathmatch bool

	compiled map[load.File]compiled
}

type compiled struct {
	program *vm.Program
	err     error
}

func newEntry(file load.File) *Entry {
	name := filepath.Base(file.String())
	if short := strings.TrimSpace(withoutExtension(name)); short != "" {
		name = short
	}
	return &Entry{Team: tournaments.Team{Name: name}, File: file}
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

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

// Admit compiles each entry's robots, and returns the entries with no problems
// and the rest, each in their order. An entry must be given to it only once.
func (r *Reader) Admit(entries []*Entry) (admitted, refused []*Entry) {
	for _, entry := range entries {
		r.compile(entry)
		if len(entry.Problems) == 0 {
			admitted = append(admitted, entry)
		} else {
			refused = append(refused, entry)
		}
	}
	return admitted, refused
}

func (r *Reader) compile(entry *Entry) {
	var checked []load.File
	var teamAuthor string
	for _, member := range entry.members {
		program, err := r.robot(*member.Robot)
		entry.Team.Robots = append(entry.Team.Robots, program)
		if slices.Contains(checked, *member.Robot) {
			continue
		}
		checked = append(checked, *member.Robot)
		entry.addProblem(err)
		if err != nil || len(entry.members) == 1 {
			continue
		}
		switch author := strings.TrimSpace(program.Bytecode().Author); {
		case author == "":
			entry.addProblem(member.Origin.Wrap(fmt.Errorf("%v has no AUTHOR, which every robot of a team needs", member.Robot)))
		case teamAuthor == "":
			teamAuthor = author
		case !strings.EqualFold(author, teamAuthor):
			entry.addProblem(member.Origin.Wrap(fmt.Errorf("%v has AUTHOR %q, but the team's is %q", member.Robot, author, teamAuthor)))
		}
	}
}

func (r *Reader) robot(file load.File) (*vm.Program, error) {
	if r.compiled == nil {
		r.compiled = map[load.File]compiled{}
	}
	robot, known := r.compiled[file]
	if !known {
		robot.program, robot.err = r.Loader.Robot(file)
		r.compiled[file] = robot
	}
	return robot.program, robot.err
}
