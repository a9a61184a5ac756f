package options

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/lang"
)

// Defines are the arguments of --define. It learns which of them the robots use.
type Defines struct {
	common *lang.Options
	all    []*define  // in the order given
	mutex  sync.Mutex // guards used, since robots are compiled on several cores
}

type define struct {
	team       string // empty if it is for every robot
	name, text string
	used       bool
}

func newDefines(common *lang.Options) *Defines {
	d := &Defines{common: common}
	common.UseDefine = func(name string) { d.use(name, nil) }
	return d
}

func (d *Defines) add(argument string) error {
	target, text, hasText := strings.Cut(argument, "=")
	colon := strings.LastIndex(target, ":") // a team's name may have one, but no constant's can
	added := &define{team: target[:max(colon, 0)], name: strings.TrimPrefix(target[colon+1:], "@"), text: text}
	if !hasText || colon == 0 {
		return errors.New("want NAME=TEXT or TEAM:NAME=TEXT")
	}
	d.all = append(d.all, added)
	if added.team == "" {
		d.common.Defines = withDefine(d.common.Defines, added)
	}
	return nil
}

func withDefine(defines map[string]string, added *define) map[string]string {
	extended := map[string]string{}
	maps.Copy(extended, defines)
	extended[added.name] = added.text
	return extended
}

func (d *Defines) use(name string, teams []string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, each := range d.all {
		if each.name == name && each.reaches(teams) {
			each.used = true
		}
	}
}

func (d *define) reaches(teams []string) bool { return d.team == "" || slices.Contains(teams, d.team) }

// Teams returns the different words that stand before a colon, in order.
func (d *Defines) Teams() (teams []string) {
	for _, each := range d.all {
		if each.team != "" && !slices.Contains(teams, each.team) {
			teams = append(teams, each.team)
		}
	}
	return teams
}

// Options returns the compiler's options for a robot that some of [Defines.Teams] stand for.
// A team's define outranks one for every robot. With no teams it returns nil.
func (d *Defines) Options(teams []string) *lang.Options {
	if len(teams) == 0 {
		return nil
	}
	own := *d.common
	own.UseDefine = func(name string) { d.use(name, teams) }
	for _, each := range d.all {
		if slices.Contains(teams, each.team) {
			own.Defines = withDefine(own.Defines, each)
		}
	}
	return &own
}

// WarnUnused names the defines that no robot has used. Call it once they are all compiled.
func (d *Defines) WarnUnused(warn func(message string)) {
	var messages []string
	for _, each := range d.all {
		message := fmt.Sprintf("warning: --define %s has no effect, as no robot's source has a macro or constant of that name", each.name)
		if each.team != "" {
			message = fmt.Sprintf("warning: --define %s:%s has no effect, as no source of that team has a macro or constant of that name",
				each.team, each.name)
		}
		if !each.used && !slices.Contains(messages, message) {
			messages = append(messages, message)
			warn(cli.Printable(message))
		}
	}
}

// Named returns the indexes of the names that a word stands for: those that it equals or, if
// there are none, those that differ only in letter case.
func Named(word string, names []string) (indexes []int) {
	exact := slices.Contains(names, word)
	for i, name := range names {
		if name == word || !exact && strings.EqualFold(name, word) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// UnknownTeam returns the error for a define whose team is not among some names.
func UnknownTeam(team string, names []string) error {
	const most = 12
	names = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool { return name == "" })
	if len(names) > most {
		names = append(names[:most], "and more")
	}
	return cli.Usagef("--define names the team %.60s, but the teams are %s", team, cli.Printable(strings.Join(names, ", ")))
}
