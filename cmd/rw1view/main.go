// Rw1view shows a battle of Robot Warfare 1, and debugs its robots.
package main

import (
	"errors"

	"github.com/rw1g/rw1/arena/viewer"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/rw1view/internal/program"
)

func main() { program.Main(show, commands.Complete) }

func show(first program.Playback, open func([]string) (program.Playback, error)) (bool, error) {
	err := viewer.Run(viewer.Options{Battle: viewer.Battle(first), Open: func(paths []string) (viewer.Battle, error) {
		dropped, err := open(paths)
		return viewer.Battle(dropped), err
	}})
	return !errors.Is(err, viewer.ErrNoWindow), err
}
