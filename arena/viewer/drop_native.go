//go:build (window || windows) && !js

package viewer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// drop is the files that were last dropped on the window.
type drop struct {
	paths   []string
	problem error // why they give no battle
	sources watch // while there is a problem, so that a save can try them again
}

func (d *drop) poll(g *game) {
	if dropped := ebiten.DroppedFiles(); dropped != nil && g.options.Open != nil {
		d.sources.stop()
		paths, err := pathsOf(dropped)
		if err != nil {
			g.showError(err)
			return
		}
		d.paths = paths
		d.open(g)
	}
	select {
	case <-d.sources.saved:
		d.open(g)
	case err := <-d.sources.failed:
		d.sources.stop()
		g.showError(fmt.Errorf("%w\nthe files cannot be watched, so drop them again once you have mended them: %w", d.problem, err))
	default:
	}
}

// open shows the battle of the files, or else says why there is none and waits for a save.
func (d *drop) open(g *game) {
	var battle Battle
	battle, d.problem = openPaths(d.paths, g.options.Open)
	if d.problem != nil && battle.Watch != nil {
		d.sources.follow(battle)
		g.showError(fmt.Errorf("%w\nmend and save the file to start its battle, or drop another", d.problem))
		return
	}
	g.replace(battle, d.problem)
}

func openPaths(paths []string, open func(paths []string) (Battle, error)) (Battle, error) {
	var problems []error
	for _, path := range paths {
		problems = append(problems, checkDropped(path))
	}
	if err := errors.Join(problems...); err != nil {
		return Battle{}, err
	}
	return open(paths)
}

// pathsOf finds where dropped files are on the disk, since a robot needs the files beside
// it. It reads a private field, because Ebiten's file system goes by base names: it hides
// the second of two namesakes and any name that is not UTF-8, and fails at a broken link.
func pathsOf(dropped fs.FS) (paths []string, err error) {
	var field reflect.Value
	if value := reflect.Indirect(reflect.ValueOf(dropped)); value.Kind() == reflect.Struct {
		field = value.FieldByName("paths")
	}
	if !field.IsValid() || field.Type() != reflect.TypeFor[[]string]() {
		return nil, errors.New("this build cannot tell where dropped files are; name them on the command line")
	}
	for i := range field.Len() {
		paths = append(paths, field.Index(i).String())
	}
	slices.Sort(paths)
	return paths, nil
}

// checkDropped also refuses a pipe, which would stop the window until something wrote to it.
func checkDropped(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		if target, notLink := os.Readlink(path); notLink == nil {
			return fmt.Errorf("%s is a link to %s, which cannot be opened: %w", path, target, errors.Unwrap(err))
		}
		return fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file; drop robots, lists or a replay", path)
	}
	return nil
}
