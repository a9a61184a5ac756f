package lsp

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/lang/internal/source"
)

// robot is one run of the compiler. The indexes that requests need are built on
// first use, since most keystrokes bring no request.
type robot struct {
	*compile.Result
	folder *folder

	positionMaps map[*source.File]*positionMap
	tokens       map[*source.File]tokenList
	keywords     map[source.Span]bool
	index        *nameIndex
}

// compileRobot reads a file from unsaved, which is by path, if it is there.
func compileRobot(path string, unsaved map[string]string, options Options) *robot {
	folder := newFolder(filepath.Dir(path), unsaved)
	data, _ := folder.read(filepath.Base(path)) // a file that cannot be read includes nothing
	return &robot{
		Result:       compile.Robot(path, data, compile.Options{Defines: options.Defines, Strict: options.Strict, Folder: folder, AllUses: true}),
		folder:       folder,
		positionMaps: map[*source.File]*positionMap{},
		tokens:       map[*source.File]tokenList{},
	}
}

// compileAlone compiles an include that no robot uses. Only a robot can tell the
// dialect, so an include that defines procedures or constants is given a stand-in.
func compileAlone(path string, unsaved map[string]string, options Options) (*robot, *source.File) {
	standIn := path + ".rw1"
	withStandIn := maps.Clone(unsaved)
	withStandIn[standIn] = "robot \"\"\n+" + filepath.Base(path) + "\nmain() { }\n"
	r := compileRobot(standIn, withStandIn, options)
	file := r.fileAt(path)
	showsDialect := func(n *name) bool {
		return n.definition.File == file && (n.kind == procedureKind || n.kind == constantKind)
	}
	if slices.ContainsFunc(namesOf(r), showsDialect) {
		r.Files[0].BuiltIn = true // no editor can open it
		return r, file
	}
	r = compileRobot(path, unsaved, options)
	return r, r.Files[0]
}

// fileAt returns the robot's file that has a path, or nil.
func (r *robot) fileAt(path string) *source.File {
	if i := slices.IndexFunc(r.Files, func(file *source.File) bool { return file.Path == path && !file.BuiltIn }); i >= 0 {
		return r.Files[i]
	}
	return nil
}
