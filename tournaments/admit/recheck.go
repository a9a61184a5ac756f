package admit

import (
	"errors"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
)

// CheckEntries is [Reader.Check] for the entries that [Reader.Admit] takes. It keeps
// a team's programs only if a later entry has one of its robots.
func (r *Reader) CheckEntries(entries []*Entry) []Receipt {
	c := &recheck{reader: r.apart(nil, nil, new(lang.Batch)), nameless: map[*load.Folder]*load.Folder{}}
	reread := make([]*Entry, len(entries))
	var files []load.File
	lastUser := map[load.File]int{}
	for i, entry := range entries {
		reread[i] = c.reread(entry)
		for _, file := range reread[i].robots() {
			files = append(files, file)
			lastUser[file] = i
		}
	}
	stop := c.reader.Loader.Preload(files)
	defer stop()

	memory := budget{quotas: r.Quotas}
	receipts := make([]Receipt, len(entries))
	for i, again := range reread {
		c.reader.Loader.Warn = func(message string) { again.Warnings = append(again.Warnings, message) }
		c.reader.compiled = nil // or only the first team that has a robot would get its warnings
		c.reader.compileEntry(again, memory.allowance(entries[i]), stop)
		r.noticeHidden(entries[i], again)
		receipts[i] = again.Receipt()
		if !again.valid() || !slices.ContainsFunc(again.robots(), func(file load.File) bool { return lastUser[file] > i }) {
			again.Team.Robots = nil
		}
		for _, outsized := range memory.charge(again, entries[i].File.Folder) {
			outsized.Team.Robots = nil
			receipts[slices.Index(reread, outsized)] = outsized.Receipt()
		}
	}
	return receipts
}

// recheck reads entries again for their receipts: each with its own warnings, and from a
// folder with no name, which keeps the organiser's paths out.
type recheck struct {
	reader   *Reader
	nameless map[*load.Folder]*load.Folder
}

func (c *recheck) reread(entry *Entry) *Entry {
	if !entry.IsList && len(entry.members) == 0 { // it is from Refused
		return &Entry{Team: entry.Team, Problems: []error{errors.Unwrap(entry.Problems[0])}}
	}
	file := entry.File
	if !file.Bundled() {
		if c.nameless[file.Folder] == nil {
			c.nameless[file.Folder] = &load.Folder{FS: file.Folder.FS}
		}
		file.Folder = c.nameless[file.Folder]
	}
	var warnings []string
	c.reader.Loader.Warn = func(message string) { warnings = append(warnings, message) }
	again := c.reader.Robot(file)
	if entry.IsList {
		again = c.reader.List(file)
	}
	again.Team.Name, again.Warnings = entry.Team.Name, warnings
	return again
}
