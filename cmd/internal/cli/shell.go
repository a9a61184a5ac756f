package cli

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

// ShellCommand joins words into a command that a person can paste into sh, cmd or
// PowerShell. The three share no way to quote a few characters, such as $ and %.
// A word with one of those is quoted for PowerShell on Windows, and for sh elsewhere.
func ShellCommand(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = shellWord(word, runtime.GOOS == "windows")
	}
	return strings.Join(quoted, " ")
}

// PathArgument returns a path as a word of a command: with the slashes that every
// shell takes, and with a ./ if it would read as an option or a list.
func PathArgument(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		path = "./" + path
	}
	return filepath.ToSlash(path)
}

func shellWord(word string, forPowerShell bool) string {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_+=:./-", r)
	}
	switch {
	case word != "" && !strings.ContainsFunc(word, needsQuotes):
		return word
	case !strings.ContainsAny(word, "$`\\\"“”„%!"):
		return `"` + word + `"`
	case forPowerShell:
		// PowerShell takes each of these for a single quote, and doubling escapes it.
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(word) + "'"
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
