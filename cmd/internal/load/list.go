package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
)

// The limits of one command line. Lists that each name the next one twice would
// otherwise take for ever without being a cycle.
const (
	maxLists     = 256
	maxItems     = 1024
	maxProblems  = 20
	maxNameWords = 8
)

// Spread reads a command line in the original's manner, with each @list replaced
// by what it holds. It looks at flags only to know the options and which of them
// take a value. It returns the items that it could read along with all problems.
func (l *Loader) Spread(args []string, flags *pflag.FlagSet) ([]Item, error) {
	words := make([]word, len(args))
	for i, arg := range args {
		words[i] = word{text: withPlainDashes(arg)}
	}
	s := spreader{loader: l, flags: flags}
	s.words(words, Origin{})
	return s.items, errors.Join(s.problems...)
}

// SpreadList is [Loader.Spread] for one list. If that is a [ConfinedFile], so is
// everything it names.
func (l *Loader) SpreadList(list File, flags *pflag.FlagSet) ([]Item, error) {
	s := spreader{loader: l, flags: flags}
	s.list(list, Origin{})
	return s.items, errors.Join(s.problems...)
}

type spreader struct {
	loader *Loader
	flags  *pflag.FlagSet

	items    []Item
	problems []error
	open     []File // the lists being read, outermost first
	lists    int
	options  int
	robots   int
	stopped  bool
}

func (s *spreader) fail(err error) {
	s.problems = append(s.problems, err)
	s.stopped = s.stopped || len(s.problems) == maxProblems
}

// count adds one to a tally, and stops everything once that is past its limit.
func (s *spreader) count(tally *int, limit int, noun string, at Origin) bool {
	if *tally++; *tally > limit {
		s.fail(at.Wrap(fmt.Errorf("more than the limit of %d %s", limit, noun)))
		s.stopped = true
	}
	return !s.stopped
}

func (s *spreader) words(words []word, at Origin) {
	namesOnly := false
	for len(words) > 0 && !s.stopped {
		used := 1
		switch text := words[0].text; {
		case namesOnly:
			used = s.robot(words, at)
		case text == "--":
			namesOnly = true
		case strings.HasPrefix(text, "-"):
			used = s.option(words, at)
		case strings.HasPrefix(text, "@"):
			words[0].text = text[1:]
			used = s.nestedList(words, at)
		default:
			used = s.robot(words, at)
		}
		words = words[used:]
	}
}

// option, robot and nestedList each return how many words they used.
func (s *spreader) option(words []word, at Origin) (used int) {
	used = 1
	if !s.count(&s.options, maxItems, "options", at) {
		return used
	}
	item, meaningful, err := parseOption(words[0].text)
	if item.Option != "" {
		flag := s.flags.Lookup(item.Option)
		if len(item.Option) == 1 {
			flag = s.flags.ShorthandLookup(item.Option)
		}
		switch {
		case flag == nil:
			err = fmt.Errorf("unknown option %.60s%s", words[0].text, s.suggest(item.Option))
		case item.HasValue:
			item.Option = flag.Name
		case flag.NoOptDefVal != "":
			item.Option, item.Value = flag.Name, flag.NoOptDefVal
		case len(words) == 1:
			err = fmt.Errorf("--%s needs a value", flag.Name)
		default:
			item.Option, item.Value, used = flag.Name, words[1].text, 2
		}
	}
	if err != nil {
		s.fail(at.Misuse(err))
	} else if meaningful {
		item.Origin = at
		s.items = append(s.items, item)
	}
	return used
}

// suggest names the option that begins most like an unknown one, if any does.
func (s *spreader) suggest(unknown string) (hint string) {
	longest := 1
	s.flags.VisitAll(func(flag *pflag.Flag) {
		for longest < len(unknown) && strings.HasPrefix(flag.Name, unknown[:longest+1]) {
			longest, hint = longest+1, "; did you mean --"+flag.Name+"?"
		}
	})
	return hint
}

func (s *spreader) robot(words []word, at Origin) int {
	if !s.count(&s.robots, arena.MaxRobots, "robots", at) {
		return 1
	}
	file, used, ok := s.find(robotKind, words, at)
	if !ok {
		return used
	}
	if asked := joinWords(words[:used]); isCompiledName(asked) && !isCompiledName(file.name) {
		s.loader.Notify(fmt.Sprintf("%snotice: there is no %s, so its source %v plays", at.prefix(), asked, file))
	}
	s.items = append(s.items, Item{Origin: at, Robot: &file})
	return used
}

func (s *spreader) nestedList(words []word, at Origin) int {
	file, used, ok := s.find(listKind, words, at)
	if !ok {
		return used
	}
	if asked := joinWords(words[:used]); file.Bundled() && len(s.open) == 0 && strings.Contains(asked, ".") {
		s.loader.Notify(fmt.Sprintf("notice: there is no %s here, so the bundled one plays", asked))
	}
	s.list(file, at)
	return used
}

// find takes the longest run of loose words that names a file, since a name
// with spaces and several names on a line look alike.
func (s *spreader) find(k kind, words []word, at Origin) (file File, used int, ok bool) {
	run := 1
	for words[0].loose && run < min(len(words), maxNameWords) && continuesName(words[run]) {
		run++
	}
	var firstErr error
	for used = run; used > 0; used-- {
		file, err := at.scope.find(k, joinWords(words[:used]))
		if err == nil {
			return file, used, true
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	s.fail(at.Wrap(firstErr))
	return File{}, run, false
}

func continuesName(w word) bool {
	return w.loose && (w.text == "-" || !strings.ContainsAny(w.text[:1], "-@"))
}

func (s *spreader) list(file File, from Origin) {
	if !s.count(&s.lists, maxLists, "lists", from) {
		return
	}
	if first := slices.IndexFunc(s.open, file.sameAs); first >= 0 {
		var chain strings.Builder
		for _, list := range s.open[first:] {
			fmt.Fprintf(&chain, "%v -> ", list)
		}
		s.fail(from.Wrap(fmt.Errorf("the lists form a cycle: %s%v", chain.String(), file)))
		return
	}
	text, err := s.loader.readText(file)
	if err != nil {
		s.fail(from.Wrap(err))
		return
	}

	s.open = append(s.open, file)
	at, empty := Origin{scope: scope{&file}}, true
	for line := range strings.Lines(text) {
		at.line++
		words, err := splitLine(line)
		if err != nil {
			s.fail(at.Wrap(err))
		}
		empty = empty && len(words) == 0 && err == nil
		if s.words(words, at); s.stopped {
			break
		}
	}
	s.open = s.open[:len(s.open)-1]
	if empty {
		s.loader.Notify(fmt.Sprintf("%v:1: warning: the list names no robot or option", file))
	}
}

func (f File) sameAs(other File) bool {
	if f == other {
		return true
	}
	info, err := fs.Stat(f.tree, f.name)
	otherInfo, otherErr := fs.Stat(other.tree, other.name)
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}
