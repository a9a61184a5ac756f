package admit

// An entrant's team is found by trying files, in three rounds: the texts that may be
// lists, the files that may be robots, and, so that there is an error to show, those
// that are unlikely to be. The first round that has a candidate decides.
//
// Each candidate of that round is compiled as if it were the team. Then those are
// dropped that another has read, such as an include or a nested list, and those that
// failed though another did not. A firm candidate, one whose name says what it is, is
// not dropped for failing: a typo in team.txt or bot.rw1 must not let an old version
// play in its place. What is left must be one team, or copies of one.

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/admit/internal/handin"
	"github.com/rw1g/rw1/vm"
)

// maxListSize keeps logs and other long texts from being parsed as lists.
const maxListSize = 64 << 10

// search looks for the team in one hand-in.
type search struct {
	reader *Reader // for this hand-in alone
	files  *handin.Files
	folder *load.Folder

	samples    map[*handin.File]string // of the files that are text
	candidates []*candidate            // of the round that decides
	overQuota  error                   // which ended the trials
}

// candidate is a file that may be the team's list, or its one robot.
type candidate struct {
	*Entry
	file  *handin.File
	firm  bool
	reads []*handin.File
}

// findTeam returns the entry of a hand-in, which keeps no hold on its files.
func findTeam(reader *Reader, files *handin.Files) *Entry {
	s := &search{reader: reader, files: files, folder: &load.Folder{FS: files.FS()}, samples: map[*handin.File]string{}}
	for _, file := range files.All {
		if text, isText := guess.Sample(file.Data, reader.Loader.Options.Encoding); isText && file.Err == nil {
			s.samples[file] = text
			s.addAlias(file)
		}
	}
	for _, round := range [...]func() []*candidate{s.lists, s.likelyRobots, s.unlikelyRobots} {
		if len(s.candidates) == 0 {
			s.candidates = round()
		}
	}
	// Of several copies, the one with the plainest name stands for all.
	slices.SortStableFunc(s.candidates, func(a, b *candidate) int { return cmp.Compare(len(a.file.Name), len(b.file.Name)) })
	s.compileCandidates()
	return s.verdict(s.finalists())
}

// addAlias lets lists and includes find a file that an editor saved as .txt.
func (s *search) addAlias(file *handin.File) {
	switch name := guess.WithoutExtension(file.Name); {
	case guess.OwnExtension(file.Name) != guess.Extension(file.Name):
		s.files.Alias(file, name)
	case guess.Extension(file.Name) == ".txt" && s.isRobot(file) && !guess.IsReadMe(file.Name):
		s.files.Alias(file, name+".rw1")
	}
}

func (s *search) isRobot(file *handin.File) bool {
	return vm.IsCompiled(file.Data) || load.LooksLikeSource(s.samples[file])
}

func (s *search) lists() []*candidate {
	robots := guess.Robots{}
	for _, file := range s.files.All {
		if s.isRobot(file) || guess.HasRobotExtension(file.Name) {
			robots.Add(file.Name)
		}
	}
	var lists []*candidate
	for _, file := range s.files.All {
		if !s.mayBeList(file) {
			continue
		}
		list := &candidate{file: file, firm: guess.IsTeamList(file.Name)}
		s.trial(list, func() { list.Entry = s.reader.List(s.folder.File(file.Name)) })
		if list.valid() || robots.MeantAsList(file.Name, s.samples[file]) {
			lists = append(lists, list)
		}
	}
	return lists
}

func (s *search) mayBeList(file *handin.File) bool {
	if file.Err != nil || s.isRobot(file) || guess.IsReadMe(file.Name) || guess.IsBackup(file.Name) {
		return false
	}
	_, isText := s.samples[file]
	return isText && len(file.Data) <= maxListSize || guess.IsTeamList(file.Name)
}

// likelyRobots leaves out a compiled robot whose source is there too.
func (s *search) likelyRobots() []*candidate {
	sources := map[string]bool{}
	for _, file := range s.files.All {
		if guess.OwnExtension(file.Name) == ".rw1" && s.isLikelyRobot(file) {
			sources[guess.Key(file.Name)] = true
		}
	}
	return s.robots(func(file *handin.File) bool {
		hasSource := vm.IsCompiled(file.Data) && sources[guess.Key(file.Name)]
		return s.isLikelyRobot(file) && !hasSource
	})
}

func (s *search) isLikelyRobot(file *handin.File) bool {
	_, isText := s.samples[file]
	if file.Err == nil && guess.HasRobotExtension(file.Name) && (!isText || len(file.Data) > guess.SampleSize) {
		return true // it may be damaged, or have a long comment before its header
	}
	return s.isRobot(file) && guess.OwnExtension(file.Name) != ".rwi" && !guess.IsReadMe(file.Name) && !guess.IsBackup(file.Name)
}

func (s *search) unlikelyRobots() []*candidate {
	return s.robots(func(file *handin.File) bool {
		return file.Err == nil && guess.HasRobotExtension(file.Name) || s.isRobot(file) && !guess.IsReadMe(file.Name)
	})
}

func (s *search) robots(fits func(*handin.File) bool) []*candidate {
	var robots []*candidate
	for _, file := range s.files.All {
		if fits(file) {
			robots = append(robots, &candidate{Entry: s.reader.Robot(s.folder.File(file.Name)), file: file, firm: guess.HasRobotExtension(file.Name)})
		}
	}
	return robots
}

// trial runs a step for a candidate, and notes the files it reads and its warnings.
func (s *search) trial(c *candidate, step func()) {
	var warnings []string
	s.reader.Loader.Warn = func(message string) { warnings = append(warnings, message) }
	s.reader.compiled = nil // or a robot's includes would be read only for the first list that names it
	step()
	c.Warnings = append(c.Warnings, warnings...)
	c.reads = append(c.reads, s.files.TakeOpened()...)
}

func (s *search) compileCandidates() {
	for _, c := range s.candidates {
		s.trial(c, func() { s.reader.compile(c.Entry) })
		if c.overQuota != nil {
			s.overQuota = c.overQuota
			return
		}
	}
}

// finalists returns the candidates that have a claim to be the team.
func (s *search) finalists() []*candidate {
	isPart := map[*handin.File]bool{}
	for _, whole := range s.candidates {
		for _, file := range whole.reads {
			isPart[file] = isPart[file] || file != whole.file && outranks(whole, file)
		}
	}
	finalists := keepIfAny(s.candidates, func(c *candidate) bool { return !isPart[c.file] })
	finalists = keepIfAny(finalists, func(c *candidate) bool { return c.firm || c.valid() })
	if s.overQuota == nil && len(finalists) > 1 && !slices.ContainsFunc(finalists, finalists[0].differsFrom) {
		return finalists[:1]
	}
	return finalists
}

// outranks reports whether a file that a candidate has read is merely its part. A
// note that fails, such as one that quotes a command, does not take in a firm file.
func outranks(whole *candidate, part *handin.File) bool {
	return whole.firm || whole.valid() || !guess.IsTeamList(part.Name) && !guess.HasRobotExtension(part.Name)
}

func (c *candidate) differsFrom(other *candidate) bool {
	samePlay := func(a, b *vm.Program) bool { return a.Fingerprint() == b.Fingerprint() }
	return !c.valid() || !other.valid() || !slices.EqualFunc(c.Team.Robots, other.Team.Robots, samePlay)
}

// keepIfAny returns the candidates that pass a test, or all if none does.
func keepIfAny(candidates []*candidate, keep func(*candidate) bool) []*candidate {
	kept := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool { return !keep(c) })
	if len(kept) == 0 {
		return candidates
	}
	return kept
}
