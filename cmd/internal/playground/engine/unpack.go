package engine

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/vm"
)

// Dropped is a file as it came from the user's disk.
type Dropped struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Unpacked is what some dropped files and zips hold.
type Unpacked struct {
	Files   []File   `json:"files,omitempty"`
	Folders []string `json:"folders,omitempty"` // that held every file and were taken off their names, outermost first
	Maps    []Map    `json:"maps,omitempty"`
	Notes   []string `json:"notes,omitempty"` // about each file that was left out or renamed
}

// Unpack opens zips, and decodes texts from any encoding that the compiler reads.
func (e *Engine) Unpack(dropped []Dropped) (u Unpacked, _ error) {
	sent := map[string][]byte{}
	for _, file := range dropped {
		if _, twice := sent[file.Name]; twice {
			return u, fmt.Errorf("two of the files are named %q", file.Name)
		}
		sent[file.Name] = file.Data
	}
	files, unread, err := e.reader().Unpack(admit.Upload("", sent))
	if err != nil {
		return u, err
	}
	for _, file := range unread {
		u.leaveOut(file.Name, file.Reason)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		u.add(name, files[name])
	}
	u.leaveCommonFolder()
	u.restoreExtensions()
	u.Files = inReadingOrder(u.Files)
	return u, nil
}

func (u *Unpacked) leaveOut(name, reason string) {
	u.Notes = append(u.Notes, fmt.Sprintf("%s was left out: %s", name, reason))
}

func (u *Unpacked) add(name string, data []byte) {
	if vm.IsCompiled(data) {
		u.Files = append(u.Files, File{Name: name, Bytecode: data})
		return
	}
	switch text, err := lang.Decode(data, lang.Encoding(0)); {
	case extensionOf(name) == ".rw1r":
		u.leaveOut(name, "it is a replay, which rw1view shows")
	case err != nil:
		u.leaveOut(name, err.Error())
	case extensionOf(name) == ".map" && text == "":
		u.leaveOut(name, "it is empty")
	case extensionOf(name) == ".map":
		u.Maps = append(u.Maps, Map{Name: path.Base(name), Text: text})
	default:
		u.Files = append(u.Files, File{Name: name, Text: text})
	}
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// leaveCommonFolder drops the folders that hold every file, as a zip of a folder has.
func (u *Unpacked) leaveCommonFolder() {
	for len(u.Files) > 0 {
		top, _, nested := strings.Cut(u.Files[0].Name, "/")
		if !nested || slices.ContainsFunc(u.Files, func(f File) bool { return !strings.HasPrefix(f.Name, top+"/") }) {
			return
		}
		u.Folders = append(u.Folders, top)
		for i := range u.Files {
			u.Files[i].Name = u.Files[i].Name[len(top+"/"):]
		}
	}
}

// restoreExtensions renames the sources that an editor saved as .txt. A contest sees
// through such names, but the language server goes by them.
func (u *Unpacked) restoreExtensions() {
	for i, file := range u.Files {
		name := sourceName(file)
		inTheWay := func(other File) bool {
			return strings.EqualFold(other.Name, name) ||
				other.Name != file.Name && strings.Contains(strings.ToLower(other.Text), strings.ToLower(path.Base(file.Name)))
		}
		if name != file.Name && !slices.ContainsFunc(u.Files, inTheWay) {
			u.Notes = append(u.Notes, fmt.Sprintf("%s is now named %s", file.Name, name))
			u.Files[i].Name = name
		}
	}
}

func sourceName(file File) string {
	bare := strings.TrimSuffix(file.Name, path.Ext(file.Name))
	switch {
	case extensionOf(file.Name) != ".txt":
	case extensionOf(bare) == ".rw1", extensionOf(bare) == ".rwi":
		return bare
	case load.LooksLikeSource(file.Text) && !strings.HasPrefix(strings.ToLower(path.Base(bare)), "read"):
		return bare + ".rw1"
	}
	return file.Name
}

// inReadingOrder puts robots first, then includes, and then the rest.
func inReadingOrder(files []File) []File {
	rank := func(file File) int { return slices.Index([]string{".rwi", ".rw1"}, extensionOf(file.Name)) }
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(rank(b), rank(a)) })
	return files
}
