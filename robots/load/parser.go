package load

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
)

// The limits of one command line. Lists that each name the next one twice would
// otherwise take for ever without being a cycle.
const (
	maxLists     = 256
	maxOptions   = 1024
	maxProblems  = 20
	maxNameWords = 8
)

// parser reads a command line or a list, and the lists that it names, into one
// flat run of items. It goes on after a problem, so that one run reports them all,
// and stops only at a limit.
type parser struct {
	loader     *Loader
	finder     finder
	takesValue func(option, word string) (bool, error) // nil if the options are not known
	expand     func(arg string) []string

	items    []Item
	problems []error
	open     []File // the lists being read, outermost first

	lists, options, robots int
	stopped                bool
}

func (p *parser) fail(err error) {
	p.problems = append(p.problems, err)
	p.stopped = p.stopped || len(p.problems) == maxProblems
}

// count adds one to a total, and stops the parser once that is past its limit.
func (p *parser) count(total *int, limit int, noun string, at Origin) {
	*total++
	if *total > limit {
		p.fail(at.Wrap(fmt.Errorf("more than the limit of %d %s", limit, noun)))
		p.stopped = true
	}
}

func (p *parser) words(words []word, at Origin) {
	namesOnly := false
	for len(words) > 0 && !p.stopped {
		used := 1
		switch first := words[0]; {
		case first.text == "--" && !namesOnly:
			namesOnly = true
		case strings.HasPrefix(first.text, "-") && !namesOnly:
			used = p.option(words, at)
		case first.expandable && !namesOnly:
			words = slices.Concat(plainWords(p.expand(first.text)), words[1:])
			used = 0
		case strings.HasPrefix(first.text, "@") && !namesOnly:
			words[0].text = first.text[1:]
			used = p.nestedList(words, at)
		case !at.InList() && p.namesList(first.text, at):
			used = p.nestedList(words, at)
		default:
			used = p.robot(words, at)
		}
		words = words[used:]
	}
}

// option, robot and nestedList each return how many words they used.
func (p *parser) option(words []word, at Origin) (used int) {
	p.count(&p.options, maxOptions, "options", at)
	if p.stopped {
		return 1
	}
	item, err := parseOption(words[0].text)
	hasValueWord := false
	if item.Option != "" {
		hasValueWord, err = p.hasValueWord(item, words, at)
	}
	switch {
	case err != nil:
		p.fail(at.Wrap(&OptionError{err}))
		return 1
	case item == Item{}:
		return 1
	}
	used = 1
	if hasValueWord {
		item.Value = words[1].text
		used++
	}
	item.Origin = at
	p.items = append(p.items, item)
	return used
}

// hasValueWord reports whether the second of some words is the value of the first.
func (p *parser) hasValueWord(option Item, words []word, at Origin) (bool, error) {
	following := words[1:]
	if p.takesValue == nil {
		return !option.Attached && !isSwitch(option.Option) && len(following) > 0 && !p.beginsItem(following, at), nil
	}
	takesValue, err := p.takesValue(option.Option, words[0].text)
	switch {
	case err != nil || !takesValue || option.Attached:
		return false, err
	case len(following) == 0:
		return false, fmt.Errorf("--%s needs a value", option.Option)
	}
	return true, nil
}

func isSwitch(option string) bool {
	return option == OptionGroups || option == OptionDeathmatch || option == OptionNoPicture
}

func (p *parser) beginsItem(words []word, at Origin) bool {
	if strings.HasPrefix(words[0].text, "-") || strings.HasPrefix(words[0].text, "@") {
		return true
	}
	_, _, err := p.find(robotKind, words, at)
	return err == nil
}

// namesList reports whether a name with no @ stands for a list. A robot of that
// name comes first.
func (p *parser) namesList(name string, at Origin) bool {
	file, err := p.finder.find(robotKind, name, at)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = p.finder.find(listKind, name, at)
		if err != nil {
			return hasExtension(name, listExtension)
		}
		return !hasAddedExtension(file)
	}
	return err == nil && file.hasExtension(listExtension) && !p.loader.holdsRobot(file)
}

func (p *parser) robot(words []word, at Origin) int {
	p.count(&p.robots, arena.MaxRobots, "robots", at)
	if p.stopped {
		return 1
	}
	file, used, err := p.find(robotKind, words, at)
	if err != nil {
		p.fail(at.Wrap(err))
		return used
	}
	if asked := joinWords(words[:used]); hasExtension(asked, compiledExtension) && !file.hasExtension(compiledExtension) {
		p.loader.warn("%snotice: there is no %s, so its source %v plays", at.prefix(), asked, file)
	}
	p.items = append(p.items, Item{Origin: at, Robot: &file})
	return used
}

func (p *parser) nestedList(words []word, at Origin) int {
	file, used, err := p.find(listKind, words, at)
	if err != nil {
		p.fail(at.Wrap(err))
		return used
	}
	if asked := joinWords(words[:used]); file.Bundled() && !at.InList() && strings.Contains(asked, ".") {
		p.loader.warn("notice: there is no %s here, so the bundled one plays", asked)
	}
	p.list(file, at)
	return used
}

// find takes the longest run of unquoted words that names a file, since a name
// with spaces and several names on a line look alike.
func (p *parser) find(k kind, words []word, at Origin) (_ File, used int, _ error) {
	run := 1
	for words[0].unquoted && run < min(len(words), maxNameWords) && continuesName(words[run]) {
		run++
	}
	var firstErr error
	for used := run; used > 0; used-- {
		file, err := p.finder.find(k, joinWords(words[:used]), at)
		if err == nil {
			return file, used, nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return File{}, run, firstErr
}

func continuesName(w word) bool {
	return w.unquoted && (w.text == "-" || !strings.ContainsAny(w.text[:1], "-@"))
}

func (p *parser) list(file File, from Origin) {
	p.count(&p.lists, maxLists, "lists", from)
	if p.stopped {
		return
	}
	if first := slices.IndexFunc(p.open, file.sameAs); first >= 0 {
		var chain strings.Builder
		for _, list := range p.open[first:] {
			fmt.Fprintf(&chain, "%v -> ", list)
		}
		p.fail(from.Wrap(fmt.Errorf("the lists form a cycle: %s%v", chain.String(), file)))
		return
	}
	text, err := p.loader.readText(file)
	if err != nil {
		p.fail(from.Wrap(err))
		return
	}

	itemsBefore, problemsBefore := len(p.items), len(p.problems)
	p.open = append(p.open, file)
	p.lines(file, text, from)
	p.open = p.open[:len(p.open)-1]
	if len(p.problems) == problemsBefore {
		return
	}
	// Only a file that fails as a list is suspected, so that no real list is refused.
	if err := checkIsList(file, text); err != nil {
		p.items = p.items[:itemsBefore]
		p.problems = append(p.problems[:problemsBefore], from.Wrap(err))
	}
}

func (p *parser) lines(file File, text string, from Origin) {
	at, empty := Origin{folder: file.Folder, list: file.Name, outer: &from}, true
	for line := range strings.Lines(text) {
		at.line++
		words, err := splitLine(line)
		if err != nil {
			p.fail(at.Wrap(err))
		}
		empty = empty && len(words) == 0 && err == nil
		p.words(words, at)
		if p.stopped {
			break
		}
	}
	if empty {
		p.loader.warn("%v:1: warning: the list names no robot or option", file)
	}
}
