package lsp

import (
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
}

// compileRobot reads a file from unsaved, which is by path, if it is there.
func compileRobot(path string, unsaved map[string]string, options Options) *robot {
	folder := newFolder(filepath.Dir(path), unsaved)
	data, _ := folder.read(filepath.Base(path)) // a file that cannot be read includes nothing
	return &robot{
		Result:       compile.Robot(path, data, compile.Options{Defines: options.Defines, Strict: options.Strict, Folder: folder}),
		folder:       folder,
		positionMaps: map[*source.File]*positionMap{},
	}
}

// fileAt returns the robot's file that has a path, or nil.
func (r *robot) fileAt(path string) *source.File {
	if i := slices.IndexFunc(r.Files, func(file *source.File) bool { return file.Path == path && !file.BuiltIn }); i >= 0 {
		return r.Files[i]
	}
	return nil
}
