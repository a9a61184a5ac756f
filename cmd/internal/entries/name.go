package entries

import (
	"cmp"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang"
)

// Name names each team after its file. Those that clash gain their folder's
// name, then their extension, then further folders, whatever order they came in.
func Name(entries []*Entry) {
	choices := make([][]string, len(entries))
	for i, entry := range entries {
		choices[i] = entry.names()
	}
	for clashed := true; clashed; {
		takers := map[string]int{}
		for i, entry := range entries {
			entry.Name = choices[i][0]
			takers[entry.Name]++
		}
		clashed = false
		for i, entry := range entries {
			if takers[entry.Name] > 1 && len(choices[i]) > 1 {
				choices[i], clashed = choices[i][1:], true
			}
		}
	}
}

// names returns what the team could be called, shortest first.
func (e *Entry) names() []string {
	parts := strings.Split(strings.TrimPrefix(filepath.ToSlash(e.path()), "/"), "/")
	for i, part := range parts {
		parts[i] = asText(part)
	}
	last := len(parts) - 1
	short := cmp.Or(strings.TrimSpace(stem(parts[last])), parts[last])
	names := []string{short}
	if last > 0 {
		names = append(names, parts[last-1]+"/"+short)
	}
	for first := max(last-1, 0); first >= 0; first-- {
		names = append(names, strings.Join(parts[first:], "/"))
	}
	return names
}

// path is the same for an entry however the command line led to it.
func (e *Entry) path() string {
	path := e.File.String()
	if absolute, err := filepath.Abs(path); err == nil && !e.File.Bundled() {
		return absolute
	}
	return path
}

// asText reads a file name that an old archive left in a Russian code page.
func asText(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	var byContent lang.Encoding
	if text, err := lang.Decode([]byte(name), byContent); err == nil {
		return text
	}
	return strings.ToValidUTF8(name, "?")
}
