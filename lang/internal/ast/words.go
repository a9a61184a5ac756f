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
		if len(listed) == len(word) && strings.EqualFold(listed, word) {
			return true
		}
	}
	return false
}

// keywords is split once, since every name in a robot is looked up.
var keywords = [...][]string{
	scan.Classic:    strings.Fields(CommandWords + " " + HeaderWords + " MOD"),
	scan.Structured: strings.Fields(CommandWords + " " + HeaderWords + " MOD " + StructuredWords),
}

// IsKeyword reports whether a word cannot name a variable or an array.
func IsKeyword(word string, dialect scan.Dialect) bool {
	return slices.ContainsFunc(keywords[dialect], func(keyword string) bool {
		return len(keyword) == len(word) && strings.EqualFold(keyword, word)
	})
}

// SideNamed returns the side that a word names in any letter case.
func SideNamed(word string) (vm.Side, bool) {
	for side := vm.Front; side <= vm.Left; side++ {
		if strings.EqualFold(word, side.String()) {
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
