package admit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/admit/internal/handin"
	"github.com/rw1g/rw1/vm"
)

// maxExplained is how many finalists have their own problems shown.
const maxExplained = 5

// verdict turns what a search has left into an entry, in which every file of the
// hand-in is part of the team, a problem, or ignored for a reason.
func (s *search) verdict(finalists []*candidate) *Entry {
	entry := &Entry{}
	if len(finalists) == 1 {
		entry = finalists[0].Entry
		s.detach(entry)
	} else if len(finalists) > 1 {
		entry.addProblem(ambiguity(finalists))
		for _, c := range finalists[:min(len(finalists), maxExplained)] {
			entry.Problems = append(entry.Problems, c.Problems...)
		}
	}
	if s.overQuota != nil && !slices.Contains(entry.Problems, s.overQuota) {
		entry.addProblem(s.overQuota)
	}
	s.accountForUnused(entry, finalists)
	if len(finalists) == 0 && entry.valid() {
		entry.addProblem(noRobot(entry.Ignored))
	}
	entry.usage.Bytes, entry.usage.Files = s.files.Bytes, s.files.Count
	return entry
}

// detach leaves an entry only the true names of its files, so that their contents
// can be collected while a league is played.
func (s *search) detach(entry *Entry) {
	names := new(load.Folder)
	entry.File.Folder = names
	for i, member := range entry.members {
		file := names.File(s.files.Named(member.Robot.Name).Name)
		entry.members[i] = load.Item{Robot: &file}
	}
}

// accountForUnused makes a problem of a file that could not be read if it may be
// part of the team, since another team might otherwise play in its place.
func (s *search) accountForUnused(entry *Entry, finalists []*candidate) {
	used := map[*handin.File]bool{}
	for _, c := range finalists {
		used[c.file] = true
		for _, file := range c.reads {
			used[file] = true
		}
		for _, member := range c.members { // compiling may have stopped before some
			used[s.files.Named(member.Robot.Name)] = true
		}
	}
	for _, file := range s.files.All {
		switch name := guess.Text(file.Name); {
		case used[file]:
		case mayHideTheTeam(file, entry.IsList):
			entry.addProblem(fmt.Errorf("%s: %w", name, file.Err))
		default:
			entry.Ignored = append(entry.Ignored, Ignored{Name: name, Reason: s.reasonToIgnore(file, entry)})
		}
	}
	for _, c := range s.candidates {
		if c.IsList && !c.valid() && !used[c.file] && entry.valid() {
			entry.Warnings = append(entry.Warnings, fmt.Sprintf("%v: warning: this list has problems, so %v plays", c.File, entry.File))
		}
	}
}

func mayHideTheTeam(file *handin.File, hasList bool) bool {
	if file.Err == nil || guess.IsReadMe(file.Name) {
		return false
	}
	extension := guess.Extension(file.Name)
	return guess.HasRobotExtension(file.Name) && !hasList || extension == ".zip" || extension == ".txt" && !errors.Is(file.Err, handin.ErrTooLarge)
}

func (s *search) reasonToIgnore(file *handin.File, entry *Entry) string {
	tried := slices.IndexFunc(s.candidates, func(c *candidate) bool { return c.file == file })
	switch {
	case guess.IsOtherArchive(file.Name):
		return "of all archives only a zip is read"
	case file.Err != nil && (guess.HasRobotExtension(file.Name) || !errors.Is(file.Err, handin.ErrTooLarge)):
		return file.Err.Error()
	case file.Err == nil && len(file.Data) == 0:
		return "it is empty"
	case guess.IsReadMe(file.Name):
		return "it is a read-me"
	case guess.IsBackup(file.Name):
		return "it is a backup"
	case tried >= 0 && !s.candidates[tried].valid():
		cause, _, _ := strings.Cut(s.candidates[tried].Problems[0].Error(), "\n")
		return "it cannot be the team: " + cause
	case tried >= 0:
		return "it adds nothing to the team"
	case guess.OwnExtension(file.Name) == ".rwi":
		return "no robot of the team includes it"
	case s.isRobot(file) && entry.IsList:
		return "the team's list does not name it"
	case vm.IsCompiled(file.Data):
		return "its source is there too"
	}
	return "it is neither a robot nor a list"
}

func noRobot(ignored []Ignored) error {
	const advice = "send a robot's source as plain text, such as robot.rw1"
	if len(ignored) == 0 {
		return errors.New("there is no robot, and no other file; " + advice)
	}
	var files []string
	for _, file := range ignored {
		files = append(files, fmt.Sprintf("%s (%s)", file.Name, file.Reason))
	}
	return fmt.Errorf("there is no robot, but only %s; %s", enumerate(files), advice)
}

func ambiguity(finalists []*candidate) error {
	var names []string
	for _, c := range finalists {
		names = append(names, guess.Text(c.file.Name))
	}
	slices.Sort(names)
	if finalists[0].IsList {
		return fmt.Errorf("it is not clear which list is the team: %s; send only one", enumerate(names))
	}
	return fmt.Errorf("it is not clear which robot is the team: %s; send only one, or add a list such as team.txt that names 1 to 5, one on each line", enumerate(names))
}
