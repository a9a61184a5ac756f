package files

import (
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Expand returns the paths that an argument with the wildcards * and ? matches,
// for the shells of Windows, which leave that to programs. As there, letter case
// does not matter and brackets are plain; as on Unix, a wildcard does not match a
// leading dot. An argument that names a file, or matches none, stands for itself.
func Expand(arg string) []string {
	if matches := glob(arg); len(matches) > 0 {
		return matches
	}
	return []string{arg}
}

// ExpandMarked is [Expand] for an argument that may have the @ of a list before it.
// A match that would read as an option or as such a list gets a ./ before it.
func ExpandMarked(arg string) []string {
	pattern, marked := strings.CutPrefix(arg, "@")
	matches := Expand(pattern)
	for i, match := range matches {
		if marked {
			matches[i] = "@" + match
		} else if match != pattern && strings.ContainsAny(match[:1], "-@") {
			matches[i] = "./" + match
		}
	}
	return matches
}

// ExpandAll applies [Expand] or [ExpandMarked] to each of several arguments.
func ExpandAll(args []string, expand func(arg string) []string) []string {
	var expanded []string
	for _, arg := range args {
		expanded = append(expanded, expand(arg)...)
	}
	return expanded
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func glob(pattern string) []string {
	if pattern == "" || exists(pattern) {
		return []string{pattern}
	}
	trimmed := strings.TrimRightFunc(pattern, func(r rune) bool { return r == '/' || r == filepath.Separator })
	parent, base := filepath.Split(trimmed)
	if !strings.ContainsAny(pattern, "*?") || base == "" {
		return nil
	}
	separators := pattern[len(trimmed):] // after which only a folder exists
	var matches []string
	for _, folder := range glob(parent) {
		for _, name := range matchingNames(folder, base) {
			if match := folder + name + separators; exists(match) {
				matches = append(matches, match)
			}
		}
	}
	return matches
}

// matchingNames takes a folder that is empty or ends with a separator.
func matchingNames(folder, pattern string) []string {
	if !strings.ContainsAny(pattern, "*?") {
		return []string{pattern}
	}
	escaped := strings.NewReplacer(`[`, `\[`, `\`, `\\`).Replace(strings.ToLower(pattern))
	entries, _ := os.ReadDir(folder + ".") // what cannot be listed has no matches
	var names []string
	for _, entry := range entries {
		hidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(pattern, ".")
		if matches, _ := path.Match(escaped, strings.ToLower(entry.Name())); matches && !hidden {
			names = append(names, entry.Name())
		}
	}
	return names
}
