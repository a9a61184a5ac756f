package lang_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// census counts the drawn programs in which each form of the language ran, so
// that a property cannot pass by never meeting a form.
type census struct {
	programs int
	counts   map[string]int
}

func (c *census) add(w *world) {
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.programs++
	for form := range w.seen {
		c.counts[form]++
	}
}

// requireCommon fails unless each form ran in at least one program in a hundred.
// With -short, rapid draws a fifth of the programs, which are too few to meet every form.
func (c *census) requireCommon(t *testing.T, lists ...[]string) {
	if testing.Short() {
		return
	}
	forms := slices.Concat(lists...)
	for _, form := range forms {
		assert.GreaterOrEqual(t, 100*c.counts[form], c.programs, "%q ran in only %d programs", form, c.counts[form])
	}
	rarest := slices.MinFunc(forms, func(a, b string) int { return c.counts[a] - c.counts[b] })
	t.Logf("the rarest of %d forms, %q, ran in %d of %d programs", len(forms), rarest, c.counts[rarest], c.programs)
}

var plainForms = []string{
	"break in a loop", "continue in a loop", "goto", "arrival at a label", "jump backwards", "call without brackets", "bare ret",
	"radar", "recv", "def in a procedure",
	"fault in an index", "fault in if", "fault in print", "fault in send", "fault in a compound assignment",
	"variable named switch", "variable named case", "variable named default", "variable named const",
	"variable named repeat", "variable named var", "variable named return", "variable named inline",
}

var extendedForms = []string{
	"global const", "overridden const", "local const", "open array size",
	"zero divisor ruled out by a constant", "bad index ruled out by a constant",

	"switch", "case with a list", "case with a range", "negative case", "case above 1023", "shared case", "default before a case",
	"no case and no default", "break in switch", "continue through switch", "constant selector", "switch in switch",

	"repeat (n)", "break in repeat (n)", "continue in repeat (n)", "labels in several copies",
	"repeat (e, most)", "break in repeat (e, most)", "continue in repeat (e, most)", "count below 0", "count above most",

	"parameter", "var", "var without a value", "var in for", "say with a local", "say with a constant",
	"local that hides a global", "local that hides a local", "local named as a keyword",
	"return with a value", "bare return", "result from a bare return or ret", "result from the closing brace",

	"call with arguments", "call as a bare statement", "call with its keyword", "call as an expression", "label as an argument",
	"call in an argument", "call in an index", "call in if", "call in while", "call in do", "call in for",
	"call in &&", "call in ||", "call in ?:", "call in a selector", "call in a count", "call in print", "call in send",
	"call in a compound assignment", "call in var", "call in return", "call in a macro",
	"copy of a waiting value", "argument that a later one could change", "argument that changes meanwhile",

	"fault in an argument", "fault in return", "fault in a selector", "fault in a count", "fault in a target before a call",
}

var inlineForms = []string{
	"call of an inline", "constant argument", "inline in repeat", "procedure named as a keyword",
	"inline: call of an inline", "inline: call with arguments", "inline: assignment to a parameter",
	"inline: parameter where only a constant may stand", "inline: argument that changes meanwhile",
	"inline: zero divisor ruled out by a parameter", "inline: bad index ruled out by a parameter",
	"inline: arrival at a label", "inline: jump backwards", "inline: label as an argument",
	"inline: switch", "inline: repeat (n)", "inline: repeat (e, most)", "inline: local const", "inline: var", "inline: var in for",
	"inline: say with a local", "inline: local that hides a global",
	"inline: return with a value", "inline: bare return", "inline: bare ret", "inline: result from the closing brace",
}
