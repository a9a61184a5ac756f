package lsp

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/source"
)

// renaming is the edits that give a name a new spelling.
//
// A word in an include belongs to a name of every robot that includes it. So the
// renaming spreads: from a word to the names that it stands for, from a name to all
// the words that spell it, and from a file to the robots that include it.
type renaming struct {
	server  *server
	unsaved map[string]string
	old     *name
	newText string

	tried   map[string]bool // the paths of robots
	robots  []*robot
	namesAt map[place][]*candidate
	pending []*candidate
	files   map[string]*editedFile // by path
	renamed map[*name]bool
}

// place is the start of a word. Unlike a span, it is the same for every robot.
type place struct {
	path  string
	start int32
}

func placeOf(word source.Span) place { return place{word.File.Path, word.Start} }

// candidate is a name that has the old spelling.
type candidate struct {
	*name
	robot  *robot
	words  []source.Span // of a local, only those outside the bodies of macros
	search *macroSearch  // shared by the locals of the robot
}

type editedFile struct {
	*source.File
	robot  *robot // that the File belongs to
	starts map[int32]bool
}

func newRenaming(s *server, old *name, newText string) *renaming {
	return &renaming{
		server: s, unsaved: s.unsaved(), old: old, newText: newText,
		tried: map[string]bool{}, namesAt: map[place][]*candidate{}, files: map[string]*editedFile{}, renamed: map[*name]bool{},
	}
}

// compile is never strict, because a warning hides no use.
func (p *renaming) compile(path string, unsaved map[string]string) *robot {
	return compileRobot(path, unsaved, Options{Defines: p.server.options.Defines})
}

// gather finds all the words to edit, starting from one word of one robot.
func (p *renaming) gather(robotPath string, start place) error {
	first := p.compile(robotPath, p.unsaved)
	if first.Program == nil {
		return errHasErrors(first)
	}
	p.add(first)
	p.pending = p.namesAt[start]
	if len(p.pending) == 0 {
		return errNoName
	}
	for len(p.pending) > 0 {
		next := p.pending[0]
		p.pending = p.pending[1:]
		if err := p.take(next); err != nil {
			return err
		}
	}
	return nil
}

// add notes which words stand for which of a robot's names.
func (p *renaming) add(r *robot) {
	p.tried[r.Files[0].Path] = true
	p.robots = append(p.robots, r)
	search := newMacroSearch(r)
	for _, n := range r.names().all {
		isLaterDefinition := n.kind == macroKind && r.names().firstMacro(n.text) != n
		if !strings.EqualFold(n.text, p.old.text) || isLaterDefinition {
			continue
		}
		found := &candidate{n, r, r.wordsToRename(n), search}
		for _, word := range found.words {
			at := placeOf(word)
			p.namesAt[at] = append(p.namesAt[at], found)
			if file := p.files[at.path]; file != nil && file.starts[at.start] {
				p.pending = append(p.pending, found)
			}
		}
	}
}

// wordsToRename takes all the definitions of a macro together, since a body means
// whichever of them is in force where it is used. It searches no bodies for a local,
// of which a robot can have any number with one spelling.
func (r *robot) wordsToRename(n *name) []source.Span {
	switch {
	case n.isLocal():
		return r.directMentions(n)
	case n.kind != macroKind:
		return r.mentions(n)
	}
	var words []source.Span
	for _, file := range r.Files {
		words = append(words, n.spelledIn(r.tokensOf(file))...)
	}
	return words
}

func (p *renaming) take(c *candidate) error {
	if p.renamed[c.name] {
		return nil
	}
	p.renamed[c.name] = true
	if err := p.server.checkDefinition(c.name); err != nil {
		return err
	}
	if c.isLocal() {
		c.words = append(c.words, c.search.mentions(c.name)...)
	}
	for _, word := range c.words {
		if p.files[word.File.Path] == nil {
			if err := p.addFile(c.robot, word.File); err != nil {
				return err
			}
		}
		if starts := p.files[word.File.Path].starts; !starts[word.Start] {
			starts[word.Start] = true
			p.pending = append(p.pending, p.namesAt[placeOf(word)]...)
		}
	}
	return nil
}

func (p *renaming) addFile(r *robot, file *source.File) error {
	if err := p.checkEditable(r, file); err != nil {
		return err
	}
	p.files[file.Path] = &editedFile{file, r, map[int32]bool{}}
	for host := range p.server.hostsOf(file.Path, "", file.Index > 0) {
		if p.tried[host] {
			continue
		}
		switch other := p.compile(host, p.unsaved); {
		case other.fileAt(file.Path) == nil:
		case other.Program != nil:
			p.add(other)
		case !p.old.isLocal() && p.mayUseOldName(other):
			return errHasErrors(other)
		}
	}
	return nil
}

// mayUseOldName reports whether a robot with errors spells the name in a file that
// the first robot does not share with it.
func (p *renaming) mayUseOldName(r *robot) bool {
	return slices.ContainsFunc(r.Files, func(file *source.File) bool {
		return !file.BuiltIn && p.robots[0].fileAt(file.Path) == nil && len(p.old.spelledIn(r.tokensOf(file))) > 0
	})
}
