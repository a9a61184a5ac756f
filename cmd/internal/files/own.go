package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// What messages call a site that rw1tour has written, and the names of its two parts.
const (
	site       = "a report's site"
	siteIndex  = "index.html"
	siteFolder = "rw1tour-files"
)

// databaseSuffixes name the files that lie beside a database while it is written.
var databaseSuffixes = []string{"-journal", "-lock", "-wal", "-shm"}

// OwnOutput says what a path is if it leads to something that the programs write
// while a league is run, and returns "" for anything else. Such things lie among
// the teams when the organiser works in their folder, and are no team.
func OwnOutput(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return ownFolder(path)
	}
	return ownFile(path)
}

func ownFile(path string) string {
	info, err := os.Stat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return ""
	case isOpenAs(info, os.Stdout) || isOpenAs(info, os.Stderr):
		return "this command's own output"
	case isDatabase(path):
		return string(Database)
	case filepath.Base(path) == siteIndex && exists(filepath.Join(filepath.Dir(path), siteFolder)):
		return site
	}
	for _, suffix := range databaseSuffixes {
		if database, found := strings.CutSuffix(path, suffix); found && isDatabase(database) {
			return "a part of a database"
		}
	}
	return ""
}

// ownFolder also knows a folder that the organiser made only for outputs.
func ownFolder(path string) string {
	if filepath.Base(path) == siteFolder {
		return site
	}
	items, _ := os.ReadDir(path) // a folder that cannot be read is not known to be ours
	items = slices.DeleteFunc(items, func(item os.DirEntry) bool { return strings.HasPrefix(item.Name(), ".") })
	if exists(filepath.Join(path, siteIndex)) && exists(filepath.Join(path, siteFolder)) && !slices.ContainsFunc(items, mayBeSentIn) {
		return site
	}
	isOther := func(item os.DirEntry) bool {
		return item.Type() == os.ModeSymlink || OwnOutput(filepath.Join(path, item.Name())) == ""
	}
	if len(items) == 0 || slices.ContainsFunc(items, isOther) {
		return ""
	}
	return "a folder of this program's outputs"
}

// mayBeSentIn tells an entrant's folder that holds a site from a site's own folder.
func mayBeSentIn(item os.DirEntry) bool {
	name := strings.ToLower(item.Name())
	return item.IsDir() && name != siteFolder || strings.Contains(name, ".rw") || strings.HasSuffix(name, ".zip")
}

func isOpenAs(info os.FileInfo, stream *os.File) bool {
	open, err := stream.Stat()
	return err == nil && os.SameFile(info, open)
}

// isDatabase goes by the extension for a new database, which is an empty file.
func isDatabase(path string) bool {
	start := string(startOf(path, len(databaseSignature)))
	return start == databaseSignature || start == "" && kindOfName(path) == Database
}
