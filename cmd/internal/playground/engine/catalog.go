package engine

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/bundle"
	"github.com/rw1g/rw1/cmd/internal/starter"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
)

// Catalog is what there is to start from and to choose among.
type Catalog struct {
	Starter   Team     `json:"starter"`
	Opponents []Choice `json:"opponents"` // the first of each is the usual one
	Maps      []Choice `json:"maps"`
}

// Choice is an opponent or a map.
type Choice struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Group string `json:"group"`
	About string `json:"about"`
}

const starterList = `% The team: one to five robots of one author, one on each line.
% For a team of five alike, write the same name five times.
mine.rw1
`

// Catalog lists the bundled files, after the contest's maps if there is a contest.
func (e *Engine) Catalog(struct{}) (Catalog, error) {
	catalog := Catalog{Starter: e.starter(), Maps: e.mapsWithoutFiles()}
	files, err := bundle.Files()
	for _, file := range files {
		choice := Choice{Name: file.Name, Title: strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name)), About: file.About}
		switch {
		case file.Kind == bundle.Map:
			choice.Group = "Maps"
			catalog.Maps = append(catalog.Maps, choice)
		case file.Kind == bundle.Robot, file.Kind == bundle.List && isTeam(file.Name):
			choice.Group = groupOf(file)
			catalog.Opponents = append(catalog.Opponents, choice)
		}
	}
	slices.SortStableFunc(catalog.Opponents, func(a, b Choice) int {
		return cmp.Compare(slices.Index(groups, a.Group), slices.Index(groups, b.Group))
	})
	return catalog, err
}

// starter is in 1.99 if the contest admits nothing else.
func (e *Engine) starter() Team {
	source := starter.Source("mine",
		"Change anything, and the battle is played again.",
		"Point at a word for help. Click a line's number to stop there.",
		"The Manual button opens the tutorial.")
	if e.intake().Only199 {
		walker, _ := robots.FS.ReadFile("walker.rw1") // it is always there
		source = string(walker)
	}
	return Team{Name: "My team", Files: []File{{Name: "mine.rw1", Text: source}, {Name: "team.txt", Text: starterList}}}
}

func (e *Engine) mapsWithoutFiles() (maps []Choice) {
	if e.Contest != nil {
		for _, field := range e.Contest.Fields {
			maps = append(maps, Choice{contestMaps + field.Name, strings.TrimSpace("the contest's " + field.Name), "Contest", "A field of the contest."})
		}
	}
	return append(maps,
		Choice{generatedMap, generatedMap, "Maps", "The usual field, made from the seed."},
		Choice{mazeMap, mazeMap, "Maps", "A maze made from the seed."})
}

var groups = []string{"To begin with", "The ladder", "Teams of five", "Other robots"}

func groupOf(file bundle.File) string {
	switch folder := path.Dir(file.Name); {
	case file.Kind == bundle.List:
		return groups[2]
	case folder == ".":
		return groups[0]
	case folder == "ladder":
		return groups[1]
	}
	return groups[3]
}

// isTeam tells a bundled team, whose robots are all alike, from a list of two sides.
func isTeam(list string) bool {
	items, err := new(load.Loader).List(load.Bundle().File(list))
	return err == nil && !slices.ContainsFunc(items, func(item load.Item) bool { return item.Robot == nil || *item.Robot != *items[0].Robot })
}

// Bundled returns the files of an opponent in the catalog, with its robot first.
func (*Engine) Bundled(name string) (files []File, _ error) {
	parts, err := bundle.Parts(name)
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		text, err := fs.ReadFile(part.Folder.FS, part.Name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: path.Base(part.Name), Text: string(text)})
	}
	return inReadingOrder(files), nil
}
