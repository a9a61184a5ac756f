package files

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Destinations is a set of paths to write. It groups them by where they lead,
// so that adding one does not compare it with all the others.
type Destinations map[string][]string

// Add adds a path, or returns the earlier one that would write the same file.
func (d Destinations) Add(path string) (earlier string, taken bool) {
	group := strings.ToLower(resolve(path))
	for _, other := range d[group] {
		if SameDestination(other, path) {
			return other, true
		}
	}
	d[group] = append(d[group], path)
	return "", false
}

// resolve follows the links in the path of a file that need not exist yet.
func resolve(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		folder, name := filepath.Split(path)
		folder, _ = filepath.EvalSymlinks(folder + ".") // writing will report a missing folder
		resolved = filepath.Join(folder, name)
	}
	if filepath.IsAbs(resolved) {
		return resolved
	}
	// The name of the current folder may itself hold links.
	working, _ := os.Getwd()
	working, _ = filepath.EvalSymlinks(working)
	return filepath.Join(working, resolved)
}

// SameDestination reports whether writing to two paths would write one file,
// which need not exist yet.
func SameDestination(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && os.SameFile(infoA, infoB) && a != os.DevNull
	}
	// Unlike filepath.Dir, Split leaves a ".." after a link for the system to resolve.
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	ignoresCase := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	if nameA != nameB && (!ignoresCase || !strings.EqualFold(nameA, nameB)) {
		return false
	}
	infoA, errA = os.Stat(folderA + ".")
	infoB, errB = os.Stat(folderB + ".")
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
