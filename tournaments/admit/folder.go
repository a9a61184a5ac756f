package admit

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/internal/diskpath"
)

// ErrTooManyTeams says that there are more than [tournaments.MaxTeams] entries.
var ErrTooManyTeams = fmt.Errorf("more than the limit of %d teams", tournaments.MaxTeams)

// ErrNoTeams says that a folder has nothing that could be a team.
var ErrNoTeams = errors.New("the folder has no lists (.txt) and no robots (.rw1, .rw0)")

// A folder with more files than a full league could have is refused unread. That
// allows for every robot as both source and compiled, and for a note with every list.
const (
	maxRobotFiles = 2 * tournaments.MaxTeamSize * tournaments.MaxTeams
	maxTextFiles  = 2 * tournaments.MaxTeams
)

// Folder returns an entry for each .txt file in a folder, and for each robot there
// that no list names. It does not enter subfolders. It gives a notice of whatever
// else it finds, but for litter, includes and the names that passOver, unless nil,
// reports. Its errors do not name the folder.
func (r *Reader) Folder(folder load.File, passOver func(name string) bool) ([]*Entry, error) {
	c, err := readContents(folder, passOver)
	if err != nil {
		return nil, err
	}
	if len(c.robots) > maxRobotFiles || len(c.texts) > maxTextFiles {
		return nil, ErrTooManyTeams
	}

	robots := r.withoutCompiledTwins(c.robots)
	entries := r.lists(c.texts, robots)
	listed := map[string][]*Entry{} // by robotKey
	for _, list := range entries {
		for _, member := range list.members {
			key := robotKey(*member.Robot)
			listed[key] = slices.Compact(append(listed[key], list))
		}
	}
	for _, robot := range robots {
		lists := listed[robotKey(robot)]
		if len(lists) == 0 {
			entries = append(entries, r.Robot(robot))
		}
		for _, list := range lists {
			list.hides = append(list.hides, robot)
		}
	}
	r.noticeUnused(c, entries)
	if !slices.ContainsFunc(entries, func(entry *Entry) bool { return !entry.IsNote }) {
		return nil, ErrNoTeams
	}
	return entries, nil
}

func (r *Reader) lists(texts, robots []load.File) []*Entry {
	names := guess.Robots{}
	for _, robot := range robots {
		names.Add(robot.Name)
	}
	var entries []*Entry
	for _, file := range texts {
		entries = append(entries, r.listOrNote(file, names))
	}
	return entries
}

// listOrNote takes a text for a list unless it plainly is none, since a broken list
// must be a problem. A note has no members, and so hides no robot that it mentions.
func (r *Reader) listOrNote(file load.File, robots guess.Robots) *Entry {
	note := func(cause string) *Entry {
		r.notice("%v is not played: %s", file, cause)
		entry := newEntry(file)
		entry.IsNote = true
		return entry
	}
	if guess.IsReadMe(file.Name) {
		return note("it is a read-me")
	}
	text, isText := r.sample(file)
	if isText && strings.TrimSpace(text) == "" && !guess.IsTeamList(file.Name) {
		return note("it is empty")
	}
	entry := r.List(file)
	if !entry.valid() && guess.HasSentence(text) && !load.LooksLikeSource(text) && !robots.MeantAsList(file.Name, text) {
		return note("it is a text, and not a list of robots")
	}
	return entry
}

// sample reports false for a file that cannot be read; reading it as a list says why.
func (r *Reader) sample(file load.File) (string, bool) {
	opened, err := file.Folder.FS.Open(file.Name)
	if err != nil {
		return "", false
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, guess.SampleSize+1))
	text, isText := guess.Sample(data, r.Loader.Options.Encoding)
	return text, isText && err == nil
}

func (r *Reader) noticeUnused(c contents, entries []*Entry) {
	used := map[string]bool{} // the robots, and every folder above them
	for _, entry := range entries {
		for _, member := range entry.members {
			for name := member.Robot.Name; !used[name]; name = path.Dir(name) {
				used[name] = true
			}
		}
	}
	for _, file := range c.others {
		if !used[file.Name] {
			r.notice("%v is not played: in a folder of teams, only a .txt, .rw1 or .rw0 file is a team", file)
		}
	}
	for _, subfolder := range c.subfolders {
		if !used[subfolder.Name] && mayHoldTeams(subfolder) {
			r.notice("no list takes a robot from %v; name that folder too if its teams are to play", subfolder)
		}
	}
}

// contents is the files in a folder, but for litter and includes.
type contents struct{ texts, robots, others, subfolders []load.File }

func readContents(folder load.File, passOver func(name string) bool) (contents, error) {
	items, err := fs.ReadDir(folder.Folder.FS, folder.Name)
	if err != nil {
		return contents{}, diskpath.Cause(err)
	}
	var c contents
	for _, item := range items {
		file := folder.Folder.File(path.Join(folder.Name, item.Name()))
		switch extension := guess.Extension(file.Name); {
		case guess.IsLitter(item.Name()) || passOver != nil && passOver(file.Name):
		case item.IsDir():
			c.subfolders = append(c.subfolders, file)
		case extension == ".txt":
			c.texts = append(c.texts, file)
		case extension == ".rw1" || extension == ".rw0":
			c.robots = append(c.robots, file)
		case extension != ".rwi":
			c.others = append(c.others, file)
		}
	}
	return c, nil
}

// mayHoldTeams reports false for a folder that is empty or has only includes.
func mayHoldTeams(folder load.File) bool {
	c, err := readContents(folder, nil)
	return err != nil || len(c.texts)+len(c.robots)+len(c.others)+len(c.subfolders) > 0
}

// robotKey is the same for a robot's source and its compiled form.
func robotKey(robot load.File) string {
	folder, name := path.Split(robot.Name)
	return folder + strings.ToLower(guess.WithoutExtension(name))
}

// withoutCompiledTwins drops each compiled robot whose source is there too.
func (r *Reader) withoutCompiledTwins(robots []load.File) []load.File {
	sources := map[string]load.File{}
	for _, robot := range robots {
		if guess.Extension(robot.Name) == ".rw1" {
			sources[robotKey(robot)] = robot
		}
	}
	var kept []load.File
	for _, robot := range robots {
		if source, found := sources[robotKey(robot)]; found && guess.Extension(robot.Name) == ".rw0" {
			r.notice("%v does not play as a team of its own, because its source %v is there too", robot, source)
		} else {
			kept = append(kept, robot)
		}
	}
	return kept
}
