// Package guess tells what a stranger's file is meant to be, by its name and by its
// text. Its answers only decide which files are tried as robots and lists, and how
// a failure is worded. Whether a file is valid is for the compiler and the parser
// of lists to say.
package guess

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/rw1g/rw1/robots/load"
)

// Text returns a file's name as people read it: out of its code page, if it has
// one, and with the accents composed that macOS stores apart.
func Text(name string) string {
	return norm.NFC.String(filepath.ToSlash(new(load.Folder).File(name).String()))
}

// Extension returns a name's last extension, in lower case.
func Extension(name string) string { return strings.ToLower(path.Ext(name)) }

// WithoutExtension returns a name without its last extension.
func WithoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// OwnExtension is [Extension], but sees through the .txt that Notepad and TextEdit
// add, as in bot.rw1.txt.
func OwnExtension(name string) string {
	inner := Extension(WithoutExtension(name))
	if Extension(name) == ".txt" && (inner == ".rw1" || inner == ".rwi") {
		return inner
	}
	return Extension(name)
}

// Bare returns the last element of a file's name as [Text], without its extension.
// It also drops the extensions before that one which cannot be part of a person's
// name, so j.smith.rw1.txt gives j.smith.
func Bare(name string) string {
	full := Text(path.Base(name))
	bare := WithoutExtension(full)
	for slices.Contains([]string{".rw1", ".rw0", ".rwi", ".txt", ".zip", ".tar"}, Extension(bare)) {
		bare = WithoutExtension(bare)
	}
	if strings.TrimSpace(bare) == "" {
		return full
	}
	return strings.TrimSpace(bare)
}

// Key is the same for the names of a robot's source, its compiled form and its list.
func Key(name string) string { return strings.ToLower(Bare(name)) }

var litterNames = []string{
	"__macosx", "icon\r", "thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin", "system volume information",
	"lost+found", "__pycache__",
}

// IsLitter reports whether a path is, or lies in, something that a file manager,
// an editor or version control leaves behind unasked.
func IsLitter(name string) bool {
	for element := range strings.SplitSeq(strings.ToLower(name), "/") {
		if strings.HasPrefix(element, ".") || strings.HasPrefix(element, "~$") ||
			strings.HasSuffix(element, ":zone.identifier") || slices.Contains(litterNames, element) {
			return true
		}
	}
	return false
}

var (
	readMeName = regexp.MustCompile(`^(read[-_ .]?me|прочти|прочитай|читай)($|\PL|меня)`)
	listName   = regexp.MustCompile(`^(my[-_ ]?)?(team|list|команда|список)$`)
	backupName = regexp.MustCompile(`(?i)(~|#|\.bak|\.old|\.orig|\.save)$`)
)

// IsReadMe reports whether a name says that the file is for people to read.
func IsReadMe(name string) bool { return readMeName.MatchString(Key(name)) }

// IsTeamList reports whether a name says that the file is the list of the team.
func IsTeamList(name string) bool { return listName.MatchString(Key(name)) && HasListExtension(name) }

// HasListExtension reports whether a name ends as people end those of lists.
func HasListExtension(name string) bool { return hasExtension(name, "", ".txt", ".lst", ".list") }

// HasRobotExtension reports whether a name says that the file is a robot.
func HasRobotExtension(name string) bool { return hasExtension(name, ".rw1", ".rw0") }

// IsBackup reports whether a name is that of an editor's copy of an earlier version.
func IsBackup(name string) bool { return backupName.MatchString(name) }

// IsDocument reports whether a name is that of an office file, which is a zip inside.
func IsDocument(name string) bool {
	return hasExtension(name, ".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".odg", ".pages", ".numbers", ".key", ".epub", ".jar")
}

// IsOtherArchive reports whether a name is that of an archive that is not a zip.
func IsOtherArchive(name string) bool {
	return hasExtension(name, ".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".arj")
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, OwnExtension(name))
}
