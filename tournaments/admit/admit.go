package admit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
)

// Admit compiles the organiser's entries, and returns those with no problems and
// the rest, each in their order. An entry must be given to it only once.
func (r *Reader) Admit(entries []*Entry) (admitted, refused []*Entry) {
	memory := budget{quotas: r.Quotas}
	stop := r.Loader.Preload(r.notCompiled(entries))
	defer stop()
	for _, entry := range entries {
		r.compileEntry(entry, memory.allowance(entry), stop)
		r.noticeHidden(entry, entry)
		if !entry.valid() {
			r.release(entry)
		}
		for _, outsized := range memory.charge(entry, entry.File.Folder) {
			r.release(outsized)
		}
	}
	for _, entry := range entries {
		if entry.valid() {
			admitted = append(admitted, entry)
		} else {
			refused = append(refused, entry)
		}
	}
	return admitted, refused
}

// notCompiled returns the robots that some entries add to those compiled so far, in order.
func (r *Reader) notCompiled(entries []*Entry) (files []load.File) {
	listed := map[load.File]bool{}
	for _, entry := range entries {
		for _, file := range entry.robots() {
			if _, compiled := r.compiled[file]; !compiled && !listed[file] && entry.Options == nil {
				listed[file] = true
				files = append(files, file)
			}
		}
	}
	return files
}

// compileEntry is compile for an organiser's entry, whose files are yet to be counted.
// An allowance is there to refuse large robots early, so it also stops the preloading,
// which would compile them in full.
func (r *Reader) compileEntry(entry *Entry, allowance *allowance, stopPreloading func()) {
	compiler := r
	if allowance != nil {
		stopPreloading()
	}
	if allowance != nil || entry.Options != nil {
		compiler = r.apart(entry.Options, allowance, r.Loader.Warn, r.Loader.Batch)
	}
	compiler.compile(entry)
	if !entry.valid() {
		return
	}
	used, q := &entry.usage, r.Quotas
	used.Bytes, used.Files = measureFiles(entry)
	if err := cmp.Or(q.check("bytes", used.Bytes, q.Bytes), q.check("files", used.Files, q.Files)); err != nil {
		entry.addProblem(fmt.Errorf("%v: %w", entry.File, err))
	}
}

// noticeHidden names the robots that a list keeps from being teams, given the team
// that it compiled to. A list has no author, so a robot counts as its own only if
// the team plays, and the list is named after the robot or after its AUTHOR.
func (r *Reader) noticeHidden(list, team *Entry) {
	name := guess.Key(list.File.Name)
	if team.valid() && strings.EqualFold(authorOf(team.Team.Robots[0]), name) {
		return
	}
	var hidden []string
	for _, robot := range list.hides {
		if !team.valid() || guess.Key(robot.Name) != name {
			hidden = append(hidden, robot.String())
		}
	}
	if len(hidden) > 0 {
		r.notice("the list %v names %s, and what a list names does not play as a team of its own", list.File, strings.Join(hidden, ", "))
	}
}
