package admit

import (
	"errors"
	"maps"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/vm"
)

// CheckEntries is [Reader.Check] for the entries that [Reader.Admit] takes. It keeps
// a program only while a later entry has its file, which is then not compiled again.
func (r *Reader) CheckEntries(entries []*Entry) []Receipt {
	c := &recheck{reader: r.apart(nil, nil, nil, new(lang.Batch)), nameless: map[*load.Folder]*load.Folder{}}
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
	shared := map[load.File]*vm.Program{} // so that the batch still has their code
	for i, again := range reread {
		c.reader.Loader.Warn = func(message string) { again.Warnings = append(again.Warnings, message) }
		c.reader.compiled = nil // or only the first team that has a robot would get its warnings
		c.reader.compileEntry(again, memory.allowance(entries[i]), stop)
		r.noticeHidden(entries[i], again)
		receipts[i] = again.Receipt()
		if again.valid() {
			for place, program := range again.Team.Robots {
				shared[*again.members[place].Robot] = program
			}
		}
		again.Team.Robots = nil
		maps.DeleteFunc(shared, func(file load.File, _ *vm.Program) bool { return lastUser[file] <= i })
		for _, outsized := range memory.charge(again, entries[i].File.Folder) {
			for _, file := range outsized.robots() {
				delete(shared, file)
			}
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
	again.Team.Name, again.Options, again.Warnings = entry.Team.Name, entry.Options, warnings
	return again
}
