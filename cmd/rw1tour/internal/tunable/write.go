package tunable

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/vm"
)

// Sources is the files that define some constants.
type Sources []source

// source is a file, and a robot that reads it under a name.
type source struct {
	path     string
	name     string
	template *lang.Template
}

// SourcesOf returns the files to rewrite, or the reasons why the constants cannot be written.
func SourcesOf(constants []Constant) (Sources, error) {
	var sources Sources
	var problems []error
	for _, constant := range constants {
		for _, d := range constant.definitions {
			if d.robot.file.Bundled() {
				return nil, errors.New("--write cannot change a bundled robot; 'rw1duel --bundled NAME' makes a copy of your own")
			}
			if !d.IsNumber {
				problem := fmt.Errorf("%s: --write changes only numbers in the source, and the value of %s is not written as one", d.place(), d.Name)
				problems = append(problems, &load.LocatedError{Err: problem})
				continue
			}
			if path := files.Path(d.file()); !sources.has(path) {
				sources = append(sources, source{path, d.File, d.robot.template})
				problems = append(problems, files.CheckWritable(path))
			}
		}
	}
	return sources, errors.Join(problems...)
}

func (s Sources) has(path string) bool {
	return slices.ContainsFunc(s, func(known source) bool { return files.SameDestination(known.path, path) })
}

// SharedWith returns the first of the files that another team is made of too, if there is one.
func (s Sources) SharedWith(other *admit.Entry) (path string, shared bool) {
	for i, robot := range other.Players() {
		reads := func(file vm.File) bool { return s.has(files.Path(fileOf(robot, file.Name))) }
		included := other.Team.Robots[i].Bytecode().Files
		if at := slices.IndexFunc(included, reads); at >= 0 && !robot.Bundled() {
			return files.Path(fileOf(robot, included[at].Name)), true
		}
	}
	return "", false
}

// Write puts the values in all the files or in none, and returns the paths of those that changed.
func (s Sources) Write(values map[string]int) (changed []string, _ error) {
	var outputs []files.Output
	for _, source := range s {
		before, err := new(files.Disk).ReadFile(source.path, lang.MaxSourceSize)
		if err != nil {
			return nil, err
		}
		after, err := source.template.Rewrite(source.name, before, values)
		if err != nil {
			return nil, fmt.Errorf("will not write %s: %w", source.path, err)
		}
		if !slices.Equal(before, after) {
			changed = append(changed, source.path)
			outputs = append(outputs, files.Output{Path: source.path, Kind: files.Source, Data: after})
		}
	}
	return changed, files.Replace(outputs...)
}
