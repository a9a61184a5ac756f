package render

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/vm"
)

// TagOf returns what messages call the robot with this number: "B7", or "#2" if
// every robot fights alone, since a bare number would read as a value.
func (p *Participants) TagOf(number int) string {
	robot := p.Robot(number)
	if robot.Side.Letter == "" {
		return "#" + robot.Tag
	}
	return robot.Tag
}

// fullTagOf adds the name of a robot that fights alone, as in "#2 Walker".
func (p *Participants) fullTagOf(number int) string {
	const longestName = 16
	if robot := p.Robot(number); robot.Side.Letter == "" {
		return p.TagOf(number) + " " + truncated(robot.caption, longestName)
	}
	return p.TagOf(number)
}

// Describe is [describe.Event] for these robots. Only the fullest wording has a
// robot's name, so that in a narrow place the name goes before any fact does.
func (p *Participants) Describe(battle *arena.Battle, event arena.Event, place func(address int) string) []string {
	wordings := describe.Event(battle, event, p.TagOf, place)
	if len(wordings) == 0 {
		return nil
	}
	if fullest := describe.Event(battle, event, p.fullTagOf, place)[0]; fullest != wordings[0] {
		return slices.Insert(wordings, 0, fullest)
	}
	return wordings
}

// caption returns a name to paint. One that is blank, or that has code points to show
// and no letter, comes after the name of the program's file, if that can be read.
func caption(fonts *paint.Cache, name string, program *vm.Program) string {
	const longestStem = 40
	hasLetter := func(text string) bool {
		return strings.ContainsFunc(text, func(char rune) bool { return unicode.IsLetter(char) && fonts.HasGlyph(char) })
	}
	name = strings.TrimSpace(name)
	drawable := name != "" && !strings.ContainsFunc(name, func(char rune) bool { return !fonts.HasGlyph(char) })
	files := program.Bytecode().Files
	if drawable || hasLetter(name) || len(files) == 0 {
		return name
	}
	stem := truncated(strings.TrimSuffix(path.Base(files[0].Name), path.Ext(files[0].Name)), longestStem)
	if !hasLetter(stem) {
		return name
	}
	return strings.TrimSpace(stem + " " + name)
}

func truncated(text string, characters int) string {
	if all := []rune(text); len(all) > characters {
		return string(all[:characters-1]) + "…"
	}
	return text
}
