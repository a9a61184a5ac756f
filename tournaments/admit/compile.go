package admit

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit/internal/dialect"
	"github.com/rw1g/rw1/vm"
)

// compiled is a robot, and the reason why it cannot play if it cannot.
type compiled struct {
	program *vm.Program
	size    robotSize
	err     error
}

// compile gives an entry its robots, and adds the problems that only they can show.
// It stops at the first quota that they pass, so that a bomb is compiled only once.
func (r *Reader) compile(entry *Entry) {
	var different []load.File
	var teamAuthor string
	for _, member := range entry.players() {
		file := *member.Robot
		robot := r.robot(file)
		entry.Team.Robots = append(entry.Team.Robots, robot.program)
		if slices.Contains(different, file) {
			continue
		}
		different = append(different, file)
		entry.usage.add(robot.size)
		entry.overQuota = r.checkQuotas(file, robot, entry.usage)
		if entry.overQuota != nil {
			entry.addProblem(entry.overQuota)
			return
		}
		entry.addProblem(robot.err)
		if robot.err != nil || len(entry.members) == 1 {
			continue
		}
		switch author := authorOf(robot.program); {
		case author == "":
			entry.addProblem(member.Origin.Wrap(fmt.Errorf("%v has no AUTHOR, which every robot of a team needs", file)))
		case teamAuthor == "":
			teamAuthor = author
		case !strings.EqualFold(author, teamAuthor):
			entry.addProblem(member.Origin.Wrap(fmt.Errorf("%v has AUTHOR %q, but the team's is %q", file, author, teamAuthor)))
		}
	}
}

// checkQuotas returns an error if a robot has taken its team past a quota.
func (r *Reader) checkQuotas(file load.File, robot compiled, used Usage) error {
	err := cmp.Or(robot.size.checkReplayable(), r.Quotas.checkCompiled(used))
	if r.allowance != nil && r.allowance.left < 0 {
		err = r.allowance.refusal
	}
	if err != nil {
		return fmt.Errorf("%v: %w", file, err)
	}
	return nil
}

func authorOf(program *vm.Program) string { return strings.TrimSpace(program.Bytecode().Author) }

func (r *Reader) robot(file load.File) compiled {
	if r.compiled == nil {
		r.compiled = map[load.File]compiled{}
	}
	robot, known := r.compiled[file]
	if !known {
		robot = r.loadRobot(file)
		r.compiled[file] = robot
	}
	return robot
}

func (r *Reader) loadRobot(file load.File) compiled {
	program, err := r.Loader.Robot(file)
	if err != nil {
		return compiled{err: err}
	}
	return compiled{program: program, size: sizeOf(program), err: r.checkDialect(file, program)}
}

func (r *Reader) checkDialect(file load.File, program *vm.Program) error {
	if !r.Only199 {
		return nil
	}
	breach, found := dialect.Beyond199(program)
	if !found {
		return nil
	}
	place := file.String()
	switch at := breach.At; {
	case at.Line == 0:
	case at.File == path.Base(file.Name):
		place += fmt.Sprintf(":%d", at.Line)
	default:
		place += fmt.Sprintf(": %.255s:%d", at.File, at.Line)
	}
	return &load.LocatedError{Err: fmt.Errorf("%s: %s, and this contest admits only RW1 1.99", place, breach.What)}
}

// release lets go of the programs of an entry that will not play.
func (r *Reader) release(entry *Entry) {
	entry.Team.Robots = nil
	for _, member := range entry.members {
		if r.compiled[*member.Robot].program != nil {
			delete(r.compiled, *member.Robot)
		}
	}
}

// measureFiles counts the files that a compiled team is made of. They stand in for
// a hand-in where the team lies in a folder with others.
func measureFiles(entry *Entry) (bytes, files int) {
	sizes := map[string]int{}
	add := func(file load.File) {
		if info, err := fs.Stat(file.Folder.FS, file.Name); err == nil {
			sizes[file.Name] = int(info.Size())
		}
	}
	add(entry.File)
	for i, program := range entry.Team.Robots {
		robot := *entry.members[i].Robot
		add(robot)
		for _, include := range program.Bytecode().Files {
			add(robot.Folder.File(path.Join(path.Dir(robot.Name), include.Name)))
		}
	}
	for _, size := range sizes {
		bytes += size
	}
	return bytes, len(sizes)
}
