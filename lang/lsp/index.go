package lsp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// nameIndex leads from the words of a robot's text to its names.
//
// The compiler's spans say where a name is used, which is not always where it is
// written. A name in the body of a macro has the span of each use of that macro, and
// one in a phrase may have the span of the whole SAY. So the index looks at the
// tokens within each span, and keeps those that spell the name.
type nameIndex struct {
	all     []*name
	written map[source.Span]*name   // leaving out the names in the bodies of macros
	macros  map[string][]*name      // the definitions of each, in order
	usedAt  map[source.Span][]*name // the definitions in force at a use; an include can meet several
}

func (r *robot) names() *nameIndex {
	if r.index != nil {
		return r.index
	}
	r.index = &nameIndex{all: namesOf(r), written: map[source.Span]*name{}, macros: map[string][]*name{}, usedAt: map[source.Span][]*name{}}
	for _, n := range r.index.all {
		for _, word := range r.directMentions(n) {
			r.index.written[word] = cmp.Or(r.index.written[word], n)
		}
		if n.kind != macroKind {
			continue
		}
		r.index.macros[n.text] = append(r.index.macros[n.text], n)
		for _, use := range distinct(slices.Clone(n.uses)) {
			r.index.usedAt[use] = append(r.index.usedAt[use], n)
		}
	}
	return r.index
}

// at returns the name that a word stands for, or nil. The compiler notes no use
// where a body mentions a macro that is defined further down.
func (x *nameIndex) at(word source.Span) *name {
	if n := x.written[word]; n != nil {
		return n
	}
	return x.firstMacro(word.Text())
}

func (x *nameIndex) firstMacro(text string) *name {
	if definitions := x.macros[text]; len(definitions) > 0 {
		return definitions[0]
	}
	return nil
}

// directMentions returns where a name is written outside the bodies of macros. For a
// macro itself, it includes the bodies.
func (r *robot) directMentions(n *name) []source.Span {
	var mentions []source.Span
	for _, span := range distinct(n.definitionAndUses()) {
		mentions = append(mentions, n.spelledIn(r.tokensOf(span.File).overlapping(span))...)
	}
	return distinct(mentions)
}

// mentions returns every place where a name is written.
func (r *robot) mentions(n *name) []source.Span {
	return distinct(append(r.directMentions(n), newMacroSearch(r).mentions(n)...))
}

func (n *name) spelledIn(tokens tokenList) []source.Span {
	var found []source.Span
	for _, token := range tokens {
		if token.Kind == scan.String && (n.isLabel() || n.kind == arrayKind) {
			continue
		}
		for _, word := range wordsIn(token) {
			if n.isSpelled(word.Text()) {
				found = append(found, word)
			}
		}
	}
	return found
}

// globalInMacro returns the global name that a word in the body of a macro stands
// for, or nil.
func (r *robot) globalInMacro(word source.Span) *name {
	// A robot with errors can have any number of names of one kind and spelling.
	tried := map[*kind]bool{}
	for _, n := range r.names().all {
		if n.isLocal() || !n.isSpelled(word.Text()) || tried[n.kind] {
			continue
		}
		tried[n.kind] = true
		if slices.Contains(r.mentions(n), word) {
			return n
		}
	}
	return nil
}

// joinedFrom returns the name that a macro makes by joining a word to others, or nil.
func (r *robot) joinedFrom(word source.Span) *name {
	holdsWord := func(span source.Span) bool {
		return span.File == word.File && span.Start <= word.Start && word.End <= span.End
	}
	for _, n := range r.names().all {
		if holdsWord(n.definition) || slices.ContainsFunc(n.uses, holdsWord) {
			return n
		}
	}
	return nil
}

func isMadeByMacro(span source.Span) bool { return strings.Contains(span.Text(), "@") }

// distinct drops repeats and keeps the order.
func distinct(spans []source.Span) []source.Span {
	seen := make(map[source.Span]bool, len(spans))
	return slices.DeleteFunc(spans, func(span source.Span) bool {
		repeated := seen[span]
		seen[span] = true
		return repeated
	})
}
