package load

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// Origin is where an item was written: on a line of a list, or on the command line.
type Origin struct {
	folder *Folder
	list   string // in folder; empty on the command line
	line   int
	outer  *Origin // where the list was named
}

// InList reports whether the place is in a list.
func (o Origin) InList() bool { return o.list != "" }

// Lists returns the list that the place is in, then the one that names that list, and so on.
func (o Origin) Lists() (lists []File) {
	for at := &o; at != nil && at.InList(); at = at.outer {
		lists = append(lists, at.folder.File(at.list))
	}
	return lists
}

// Wrap puts the list and line, if there is one, before an error. It keeps nil as it is.
func (o Origin) Wrap(err error) error {
	if err == nil || !o.InList() {
		return err
	}
	return &LocatedError{fmt.Errorf("%s%w", o.prefix(), err)}
}

func (o Origin) prefix() string {
	if !o.InList() {
		return ""
	}
	return fmt.Sprintf("%v:%d: ", o.folder.File(o.list), o.line)
}

func (o Origin) confined() bool { return !o.folder.Trusted && o.folder != bundle }

// searchPath returns the folders in which a name is looked for, in order.
func (o Origin) searchPath() []File {
	folders := []File{o.folder.File(o.list).parent()}
	if o.folder.Trusted {
		folders = append(folders, o.folder.File("."))
	}
	if !o.confined() {
		folders = append(folders, bundledFolders()...)
	}
	return slices.Compact(folders)
}

// bundledFolders lets a bundled file be named without its folder.
func bundledFolders() []File {
	folders := []File{bundle.File(".")}
	entries, _ := fs.ReadDir(bundle.FS, ".") // an embedded root always reads
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, bundle.File(entry.Name()))
		}
	}
	return folders
}

// describeSearch puts searchPath in words.
func (o Origin) describeSearch(name string) string {
	beside := o.folder.File(o.list).parent()
	switch {
	case isAbsolute(name):
		return "at that path"
	case o.folder == bundle:
		return "among the bundled ones"
	case o.confined() && o.InList() && beside.String() == ".":
		return "beside the list, as a team's files must be there or below"
	case o.confined() && o.InList():
		return fmt.Sprintf("beside the list (%v), as a team's files must be there or below", beside)
	case o.confined():
		return "in " + beside.String()
	case o.InList():
		return fmt.Sprintf("beside the list (%v), in the current folder and among the bundled ones", beside)
	}
	return "in the current folder and among the bundled ones"
}

// LocatedError is an error whose text begins with a file and line, the form in
// which editors expect it.
type LocatedError struct{ Err error }

func (e *LocatedError) Error() string { return e.Err.Error() }
func (e *LocatedError) Unwrap() error { return e.Err }

// withoutPath strips the operation and path from an error, for a message that
// names the file as the user did.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
