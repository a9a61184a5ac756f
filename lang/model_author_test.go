package lang_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// style says which programs to draw.
type style struct {
	plain      bool // no extension at all
	exactCosts bool // only code whose ticks the manual decides
	noInline   bool
	removable  bool // the program stays valid without the word inline
	handler    bool // always, and not just in some programs
}

// draft is what all the code of one program shares while it is drawn.
type draft struct {
	style
	arrays       []array
	initialisers map[string]stmt   // by the name of the array
	procedures   []*procedure      // finished ones, so that no call is recursive
	counters     []place           // the global variables that count loops
	labelWord    string            // an extension's word that names a label, if any
	pairs        map[[2]string]int // for exactArithmetic
	serial       int16
}

// role is what code may do with a name.
type role int

const (
	variableRole role = iota // never a constant
	counterRole              // never a constant, and only its loop assigns to it
	assignedRole             // an inline's parameter that code may assign to
	readRole                 // an inline's parameter that is a constant in some copies
	fixedRole                // an inline's parameter that is a constant from 0 to 3 in every copy
	constantRole
)

// binding is a name in scope.
type binding struct {
	place
	role  role
	forms []string // that a use of the name shows
}

func variable(name string) place { return cellNamed(name, name) }

func cellNamed(name, cell string) place {
	return place{text: name, owner: cell, cell: func(*world) string { return cell }}
}

func (b binding) use() place {
	p := b.place
	p.cell = func(w *world) string {
		for _, form := range b.forms {
			w.saw(form)
		}
		return b.owner
	}
	return p
}

// author draws code for one point of a program. It is passed by value, so what
// a construct changes in it ends with that construct.
type author struct {
	*rapid.T
	*draft
	procedure *procedure // that is being drawn

	names     []binding // those that are not hidden
	declared  []string  // in the innermost block
	labels    []label   // that a goto may leave for
	nextLabel *int

	canBreak, canContinue bool
	noCalls, noFaults     bool
	repeats               int // the most times that the code runs in one call
}

var anyBits, anyNumber = rapid.Uint64(), rapid.OneOf(rapid.Int16Range(-2, 3), rapid.Int16())

// pick scatters its draw, because rapid favours small numbers and would seldom
// reach the end of a long list. A draw of 0 stays 0, so failures still shrink.
func (a author) pick(n int) int {
	return int(anyBits.Draw(a.T, "choice") * 0x9E3779B97F4A7C15 >> 33 % uint64(n))
}

func (a author) oneIn(n int) bool { return a.pick(n) == n-1 }

func oneOf[T any](a author, choices ...T) T { return choices[a.pick(len(choices))] }

func (a author) number() int16 { return anyNumber.Draw(a.T, "number") }

func (a author) keyword(word string) string {
	if a.oneIn(8) {
		return strings.ToUpper(word)
	}
	return word
}

func (a author) unique() int16 {
	a.serial++
	return a.serial
}

// spend counts code against the size of its procedure, which bounds both the
// ticks of a run and the commands that inline and repeat lay out.
func (a author) spend(size int) { a.procedure.size += size * a.repeats }

func (a author) affords(size int) bool { return a.procedure.size+size*a.repeats <= a.procedure.maxSize }

func (a author) visible(roles ...role) []binding {
	return slices.DeleteFunc(slices.Clone(a.names), func(b binding) bool { return !slices.Contains(roles, b.role) })
}

// name favours the latest declarations. Registers cannot be hidden, so there
// is always one of variableRole.
func (a author) name(roles ...role) binding {
	found := a.visible(roles...)
	if a.oneIn(3) {
		found = found[max(0, len(found)-2):]
	}
	return oneOf(a, found...)
}

var extensionWords = []string{"switch", "case", "default", "const", "repeat", "var", "return", "inline"}

// localName draws a name that the block has not declared, and often one that hides another.
func (a author) localName() string {
	names := []string{fmt.Sprint("v", a.unique())}
	for _, b := range a.names {
		if !slices.Contains(a.declared, b.text) && !slices.Contains(registers, b.text) {
			names = append(names, b.text)
		}
	}
	return oneOf(a, names[0], oneOf(a, names...), names[len(names)-1])
}

// declare returns the author for the code after a local declaration.
func (a author) declare(name string, r role, form string) (author, binding) {
	b := binding{cellNamed(name, fmt.Sprint(name, "#", a.unique())), r, []string{form}}
	for _, hidden := range a.names {
		switch {
		case hidden.text != name:
		case hidden.owner == name:
			b.forms = append(b.forms, "local that hides a global")
		default:
			b.forms = append(b.forms, "local that hides a local")
		}
	}
	if slices.Contains(extensionWords, name) {
		b.forms = append(b.forms, "local named as a keyword")
	}
	a.names = slices.DeleteFunc(slices.Clone(a.names), func(hidden binding) bool { return hidden.text == name })
	a.names = append(a.names, b)
	a.declared = append(slices.Clip(a.declared), name)
	return a, b
}
