package ast

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/vm"
)

// The reserved words, in upper case.
const (
	CommandWords    = "ACT STEP LEFT RIGHT GOTO IF CALL RET POP DEF SHOT RADAR SPY SAY TEST SEND RECV PRINT DUMP END"
	HeaderWords     = "ROBOT AUTHOR COLOR IMAGE FRONT BACK"
	StructuredWords = "ELSE WHILE DO FOR BREAK CONTINUE"
)

// ContextualWords are the keywords of the extensions, which are names anywhere else.
const ContextualWords = "SWITCH CASE DEFAULT CONST REPEAT VAR RETURN INLINE"

// HasWord reports whether a list of words holds a word in any letter case.
func HasWord(list, word string) bool {
	for listed := range strings.SplitSeq(list, " ") {
		if sameWord(listed, word) {
			return true
		}
	}
	return false
}

// keywords has each dialect's words by the low bits of their first letter, which are
// the same in either case, since every name in a robot is looked up.
var keywords = [...]wordIndex{
	scan.Classic:    indexWords(CommandWords + " " + HeaderWords + " MOD"),
	scan.Structured: indexWords(CommandWords + " " + HeaderWords + " MOD " + StructuredWords),
}

type wordIndex [32][]string

func indexWords(list string) (index wordIndex) {
	for word := range strings.SplitSeq(list, " ") {
		bucket := &index[int(word[0])%len(index)]
		*bucket = append(*bucket, word)
	}
	return index
}

// IsKeyword reports whether a word cannot name a variable or an array.
func IsKeyword(word string, dialect scan.Dialect) bool {
	index := &keywords[dialect]
	return word != "" && slices.ContainsFunc(index[int(word[0])%len(index)], func(keyword string) bool { return sameWord(keyword, word) })
}

// sameWord rules most words out without a call, by their length and first letter.
func sameWord(listed, word string) bool {
	const lowerCase = 'a' - 'A'
	return len(listed) == len(word) && listed[0]|lowerCase == word[0]|lowerCase && strings.EqualFold(listed, word)
}

// SideNamed returns the side that a word names in any letter case.
func SideNamed(word string) (vm.Side, bool) {
	for side := vm.Front; side <= vm.Left; side++ {
		if sameWord(side.String(), word) {
			return side, true
		}
	}
	return 0, false
}

// RegisterNamed returns the register that an upper-case letter names.
func RegisterNamed(word string) (vm.Register, bool) {
	for register := vm.X; register <= vm.S && len(word) == 1; register++ {
		if word == register.String() {
			return register, true
		}
	}
	return 0, false
}
