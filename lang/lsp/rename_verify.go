package lsp

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/source"
)

// verify compiles each robot again with the edits, and refuses them unless it is the
// same robot. The server therefore needs no copy of the rules for scopes and name
// spaces. Equal fingerprints are not enough, since some code makes no commands, so
// each name must also keep its number of uses.
func (p *renaming) verify() error {
	edited := maps.Clone(p.unsaved)
	for path, file := range p.files {
		edited[path] = p.apply(file)
	}
	for _, before := range p.robots {
		after := p.compile(before.Files[0].Path, edited)
		same := after.Program != nil && after.Program.Fingerprint() == before.Program.Fingerprint() &&
			slices.EqualFunc(before.names().all, namesOf(after), isUsedAlike)
		if !same || p.newText != p.old.text && before.names().firstMacro(p.newText) != nil {
			return p.explain(before, after)
		}
	}
	return nil
}

// checkEditable refuses a file that the editor could not edit, or would damage.
func (p *renaming) checkEditable(r *robot, file *source.File) error {
	data, closed := r.folder.saved[file.Path]
	switch {
	case file.BuiltIn:
		return fmt.Errorf("%s is also in the built-in include %s", source.Short(p.old.text), file.Name)
	case closed && !showsItsEncoding(data):
		// An editor would read it as UTF-8, and lose its other letters on saving it.
		return fmt.Errorf("%s is not in UTF-8: open it in the editor first, in its own encoding", file.Name)
	case p.server.client == "Neovim" && strings.Contains(strings.ReplaceAll(r.asShown(file), "\r\n", ""), "\r"):
		// Against the protocol, it ends no line there, so it would edit the wrong lines.
		return fmt.Errorf("%s has a CR without an LF, which Neovim does not count as the end of a line: remove each ^M first", file.Name)
	}
	return nil
}

func showsItsEncoding(data []byte) bool {
	return utf8.Valid(data) && !bytes.Contains(data, []byte{0}) || bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF"))
}

func isUsedAlike(before, after *name) bool {
	return before.kind == after.kind && len(before.uses) == len(after.uses)
}

func (p *renaming) apply(file *editedFile) string {
	var text strings.Builder
	var copied int32
	for _, span := range file.sortedSpans(len(p.old.text)) {
		text.WriteString(file.Text[copied:span.Start])
		text.WriteString(p.newText)
		copied = span.End
	}
	text.WriteString(file.Text[copied:])
	return text.String()
}

func (p *renaming) explain(before, after *robot) error {
	newText, robotName := source.Short(p.newText), before.Files[0].Name
	if rival := p.rival(before, after); rival != nil {
		at := rival.definition
		return fmt.Errorf("%s would clash with the %s %s on line %d of %s",
			newText, rival.noun, source.Short(rival.text), before.rangeOf(at).Start.Line+1, at.File.Name)
	}
	if problems := after.Report.Errors(); len(problems) > 0 {
		return fmt.Errorf("with the name %s, %s would not compile: %s", newText, robotName, problems[0].Message)
	}
	return fmt.Errorf("the name %s would change what %s means, in a phrase, in a macro or where it is a keyword", newText, robotName)
}

// rival returns the name that already has the new spelling and is in the way, or nil.
// That is one which gains or loses uses. Failing that, it is a global one or one of
// the same procedure, whose definition clashes.
func (p *renaming) rival(before, after *robot) *name {
	unpaired := map[*kind][]*name{}
	for _, n := range namesOf(after) {
		unpaired[n.kind] = append(unpaired[n.kind], n)
	}
	var likeliest *name
	for _, n := range before.names().all {
		rest := unpaired[n.kind]
		unpaired[n.kind] = rest[min(1, len(rest)):]
		spelledAlike := n.isSpelled(p.newText) || p.old.isLabel() && strings.EqualFold(n.text, p.newText)
		switch {
		case p.renamed[n] || !spelledAlike:
		case len(rest) == 0 || !isUsedAlike(n, rest[0]):
			return n
		case likeliest == nil && !n.isLocal() || p.sharesOwner(n):
			likeliest = n
		}
	}
	return likeliest
}

func (p *renaming) sharesOwner(n *name) bool {
	return n.isLocal() && p.old.isLocal() && n.declared.Owner.Name == p.old.declared.Owner.Name
}
