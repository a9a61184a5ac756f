package load

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/rw1g/rw1/vm"
)

// sourceLine matches a line that every robot has one of, and a list has no use
// for: the header, the entry point of either dialect, or an include.
var sourceLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[\t\pZ]*(robot[\t\pZ]*["“”„«]|start[\t\pZ]*:|main[\t\pZ]*\([\t\pZ]*\)|\+[\t\pZ]*["\pL\pN_.])`)
})

// LooksLikeSource reports whether a text is meant as a robot's source, whether
// or not it compiles.
func LooksLikeSource(text string) bool { return sourceLine().MatchString(text) }

// holdsRobot reports whether a file is a robot's source or a compiled robot.
func (l *Loader) holdsRobot(file File) bool {
	// A pipe can be read only once.
	if !file.isRegular() {
		return true
	}
	data, err := readFile(file, vm.MaxFileSize)
	if err != nil || vm.IsCompiled(data) {
		return true
	}
	text, err := l.decode(file, data)
	return err != nil || LooksLikeSource(text)
}

var nounOfExtension = map[string]string{sourceExtension: "a robot", includeExtension: "an include", mapExtension: "a map"}

// innerNoun says what a file such as red.rw1.txt is, or "" for any other name.
func innerNoun(file File) string {
	if !file.hasExtension(listExtension) {
		return ""
	}
	return nounOfExtension[strings.ToLower(path.Ext(withoutExtension(file.Name)))]
}

// hasAddedExtension reports whether an editor has put .txt after a file's own
// extension, as Notepad and TextEdit do.
func hasAddedExtension(file File) bool { return innerNoun(file) != "" }

// checkIsList returns an error that names the cause if a file is something else.
func checkIsList(file File, text string) error {
	name := asText(path.Base(file.Name))
	switch {
	case hasAddedExtension(file):
		return fmt.Errorf("%v: this is %s with .txt added to its name, so it is taken for a list; rename it to %s",
			file, innerNoun(file), withoutExtension(name))
	case !LooksLikeSource(text):
		return nil
	case file.hasExtension(listExtension):
		return fmt.Errorf("%v: this is a robot's source, but .txt marks a list; rename it to %s", file, withoutExtension(name)+sourceExtension)
	}
	return fmt.Errorf("%v: this is a robot's source, not a list; name it without the @", file)
}
