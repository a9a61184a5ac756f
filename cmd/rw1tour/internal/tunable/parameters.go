package tunable

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/tune"
)

// Requests are the arguments of --param.
type Requests []request

type request struct {
	name      string
	hasRange  bool
	low, high int
}

// Add takes NAME=LO..HI, or a NAME whose range is marked in the source.
func (r *Requests) Add(text string) error {
	name, bounds, hasRange := strings.Cut(text, "=")
	added := request{name: strings.TrimPrefix(strings.TrimSpace(name), "@"), hasRange: hasRange}
	lowText, highText, _ := strings.Cut(bounds, "..")
	low, lowErr := strconv.ParseInt(strings.TrimSpace(lowText), 10, 16)
	high, highErr := strconv.ParseInt(strings.TrimSpace(highText), 10, 16)
	added.low, added.high = int(low), int(high)
	switch {
	case added.name == "" || hasRange && cmp.Or(lowErr, highErr) != nil:
		return fmt.Errorf("want NAME=LO..HI, such as range=4..20, with whole numbers within the limit of %d..%d", math.MinInt16, math.MaxInt16)
	case hasRange && low > high:
		return errors.New("the range is empty; put the lower bound first")
	case slices.ContainsFunc(*r, func(earlier request) bool { return earlier.name == added.name }):
		return fmt.Errorf("%s is given twice", added.name)
	}
	*r = append(*r, added)
	return nil
}

// definition is a setting of one of the team's robots.
type definition struct {
	lang.Setting
	robot *robot
}

// file returns the file that holds the definition, which must have one.
func (d definition) file() load.File { return fileOf(d.robot.file, d.File) }

// fileOf returns a file that is named relative to a robot's folder.
func fileOf(robot load.File, name string) load.File {
	return robot.Folder.File(path.Join(path.Dir(robot.Name), name))
}

func (d definition) place() string {
	if d.File == "" {
		return d.robot.file.String()
	}
	return fmt.Sprintf("%v:%d", d.file(), d.Line)
}

// definitions returns the team's settings by name, and those names in the order of the source.
// An include that several robots share counts once.
func (t *Team) definitions() (byName map[string][]definition, names []string) {
	byName = map[string][]definition{}
	listed := map[[2]string]bool{}
	for i := range t.robots {
		for _, setting := range t.robots[i].template.Settings() {
			d := definition{setting, &t.robots[i]}
			key := [...]string{d.Name, d.place()}
			if listed[key] {
				continue
			}
			listed[key] = true
			if byName[d.Name] == nil {
				names = append(names, d.Name)
			}
			byName[d.Name] = append(byName[d.Name], d)
		}
	}
	return byName, names
}

// Constant is a parameter, with the value that the original team gives it.
type Constant struct {
	tune.Parameter
	HasOriginal bool // Start is that value; otherwise it is the middle of the range

	definitions []definition
}

// Has reports whether the original team gives the constant a value in all its definitions.
func (c Constant) Has(value int) bool {
	return !slices.ContainsFunc(c.definitions, func(d definition) bool { return !d.Known || d.Value != value })
}

// Constants returns those that are requested or, if none is, those that are marked. They are in
// the order of the source, so that the order of the requests decides nothing.
func (t *Team) Constants(requests Requests, notice func(message string)) ([]Constant, error) {
	if len(t.robots) == 0 {
		return nil, fmt.Errorf("the robots of %s are compiled, and only a source can be tuned", t.entry.Team.Name)
	}
	byName, names := t.definitions()
	var problems []error
	for _, r := range requests {
		if byName[r.name] == nil {
			problems = append(problems, t.unknown(r.name, names))
		}
	}
	var constants []Constant
	for _, name := range names {
		wanted, r := slices.ContainsFunc(byName[name], isMarked), request{name: name}
		if len(requests) > 0 {
			i := slices.IndexFunc(requests, func(r request) bool { return r.name == name })
			wanted, r = i >= 0, requests[max(i, 0)]
		}
		if !wanted {
			continue
		}
		constant, err := constantOf(r, byName[name])
		constants, problems = append(constants, constant), append(problems, err)
		constant.noticeNamesakes(notice)
	}
	if len(constants) == 0 && len(requests) == 0 {
		return nil, fmt.Errorf("%s has nothing to tune; name a constant with --param NAME=LO..HI, or write // tune LO..HI after it", t.entry.Team.Name)
	}
	return constants, errors.Join(problems...)
}

func isMarked(d definition) bool { return d.Marked }

func (t *Team) unknown(name string, names []string) error {
	problem := fmt.Sprintf("%s has no macro or constant %.60s", t.entry.Team.Name, name)
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
		return fmt.Errorf("%s; did you mean %s?", problem, names[i])
	}
	return errors.New(problem + " that can be tuned; a const must be outside the procedures, and a macro must have no parameters")
}

func constantOf(r request, definitions []definition) (Constant, error) {
	var err error
	if !r.hasRange {
		r.low, r.high, err = markedRange(definitions)
	}
	c := Constant{Parameter: tune.Parameter{Name: r.name, Low: r.low, High: r.high, Start: (r.low + r.high) / 2}, definitions: definitions}
	// The author's own definition says more than a built-in one.
	chosen := definitions[max(slices.IndexFunc(definitions, isMarked), slices.IndexFunc(definitions, isWritten), 0)]
	if chosen.Known {
		c.Start, c.HasOriginal = chosen.Value, true
	}
	return c, err
}

func isWritten(d definition) bool { return d.File != "" }

func markedRange(definitions []definition) (low, high int, _ error) {
	i := slices.IndexFunc(definitions, isMarked)
	if i < 0 {
		d := definitions[0]
		return 0, 0, fmt.Errorf("%s: %s has no mark, so give its range, as in --param %s=0..20", d.place(), d.Name, d.Name)
	}
	first := definitions[i]
	for _, d := range definitions[i:] {
		if d.Marked && (d.Low != first.Low || d.High != first.High) {
			return 0, 0, &load.LocatedError{Err: fmt.Errorf("%s: %s is marked %d..%d here, but %d..%d at %s; one name gets one value, so rename one of them",
				d.place(), d.Name, d.Low, d.High, first.Low, first.High, first.place())}
		}
	}
	return first.Low, first.High, nil
}

// noticeNamesakes points out a definition that the author may not have meant to tune with the first.
func (c Constant) noticeNamesakes(notice func(message string)) {
	first := c.definitions[0]
	if i := slices.IndexFunc(c.definitions, func(d definition) bool { return d.Value != first.Value || d.Marked != first.Marked }); i >= 0 {
		notice(fmt.Sprintf("%s is defined at %s and at %s, and all its definitions get the same value", c.Name, first.place(), c.definitions[i].place()))
	}
}
