package expand

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// Macro is one definition of a macro.
type Macro struct {
	Name       string
	Parameters int
	Definition source.Span   // of the name; it has no File if only a define gives the macro
	Uses       []source.Span // of the name
	Text       string
	Written    source.Span // the body in the source, which a define may have overridden in Text

	body          []scan.Token
	takesBrackets bool // it is defined as @name(0), so @name() uses it too
}

type macros struct {
	all       []*Macro
	current   map[string]*Macro
	overrides map[string]Macro
	applied   map[string]bool // the names of the overrides that the source defines or uses
	report    *source.Report
	work      int // characters handled, against maxExpansion
	meter     *source.Meter
	calls     int // uses that took the () after them, and so changed an earlier token

	// Buffers.
	buffer    []scan.Token                // the last line that was expanded
	bodies    [maxMacroDepth][]scan.Token // of the use at each depth
	arguments [][]scan.Token              // of the innermost use
}

func newMacros(defines map[string]string, dialect scan.Dialect, meter *source.Meter, report *source.Report) *macros {
	m := &macros{current: map[string]*Macro{}, overrides: map[string]Macro{}, applied: map[string]bool{}, meter: meter, report: report}
	for name, text := range defines {
		name = strings.TrimPrefix(name, "@")
		file := &source.File{Text: "=" + strings.ToValidUTF8(text, "?")} // the = keeps a leading + from being an include
		macro := Macro{Name: name, Text: text, body: scan.New(file, dialect).Line(nil)[1:]}
		m.overrides[name] = macro
		m.current[name] = &macro
	}
	return m
}

// define records the macro that a line defines, if it is such a line. A later
// definition replaces an earlier one.
func (m *macros) define(line []scan.Token) bool {
	parameters, body, found := splitDefinition(line)
	if !found || m.assigns(line, body) {
		return false
	}
	name := &line[0]
	macro := &Macro{Name: name.Text, Parameters: parameters, Definition: name.Span, body: slices.Clone(body)}
	macro.takesBrackets = parameters == 0 && line[1].Is("(")
	macro.Written = line[len(line)-1].After()
	if len(body) > 0 {
		macro.Written = body[0].To(body[len(body)-1].Span)
	}
	macro.Text = macro.Written.Text()
	if override, overridden := m.overrides[name.Text]; overridden {
		m.applied[name.Text] = true
		macro.Text, macro.body = override.Text, override.body
	}
	switch {
	case isParameter(name):
		m.report.Errorf(name.Span, "a macro's name cannot start with a digit")
	case parameters > MaxParameters:
		m.report.Errorf(line[2].Span, "the macro is over the limit of %d parameters", MaxParameters)
	}
	for _, token := range body {
		if isParameter(&token) && int(token.Text[0]-'0') > parameters {
			m.report.Errorf(token.Span, "@%s has no parameter @%c", source.Short(name.Text), token.Text[0]).
				Hintf("the number of parameters goes after the name, as in @sum(2)=@1+@2")
		}
	}
	m.noteUses(body)
	m.current[name.Text] = macro
	m.all = append(m.all, macro)
	return true
}

// assigns tells "@count = 0" and "@cell(2) = 0", where the macro stands for a
// variable or an element, from the new definitions that they look like.
func (m *macros) assigns(line, value []scan.Token) bool {
	macro, equals := m.current[line[0].Text], line[len(line)-len(value)-1]
	if macro == nil || macro.Definition.File == nil || len(macro.body) == 0 || !equals.Spaced {
		return false
	}
	first := macro.body[0]
	_, isSide := ast.SideNamed(first.Text)
	return first.IsName() && !isSide && (len(macro.body) == 1 || macro.body[1].Is("["))
}

// splitDefinition reads @name=body and @name(parameters)=body, where () is (0).
func splitDefinition(line []scan.Token) (parameters int, body []scan.Token, found bool) {
	switch {
	case line[0].Kind != scan.Macro:
	case len(line) >= 2 && line[1].Is("="):
		return 0, line[2:], true
	case len(line) >= 4 && line[1].Is("(") && line[2].Is(")") && line[3].Is("=") && !line[3].Spaced:
		return 0, line[4:], true
	case len(line) >= 5 && line[1].Is("(") && line[2].IsNumber() && line[3].Is(")") && line[4].Is("="):
		parameters, err := strconv.Atoi(line[2].Text)
		return parameters, line[5:], err == nil
	}
	return 0, nil, false
}

func (m *macros) noteUses(tokens []scan.Token) {
	for _, token := range tokens {
		if !isMacro(token) {
			continue
		}
		if macro := m.current[token.Text]; macro != nil {
			macro.Uses = append(macro.Uses, token.Span)
		}
	}
}

func isMacro(token scan.Token) bool { return token.Kind == scan.Macro }

func isParameter(token *scan.Token) bool { return token.Kind == scan.Macro && token.Text[0] <= '9' }

func (m *macros) reportUnknown(use *scan.Token) {
	problem := m.report.Errorf(use.Span, "there is no macro @%s", source.Short(use.Text))
	switch {
	case problem == nil:
	case IsStandardMacro(use.Text):
		problem.Hintf("it is in the standard include: add the line +%s above", StandardName)
	default:
		problem.Hintf("define it above its first use, as @%s=text", source.Short(use.Text))
		names := slices.Sorted(maps.Keys(m.current))
		for i := range names {
			names[i] = "@" + names[i]
		}
		problem.Suggest("@"+use.Text, slices.Values(names))
	}
}
