package explain

import (
	"bytes"
	_ "embed" // for the template and its style
	"fmt"
	"html/template"
	"sync"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/study"
)

// pageRows is the length of a table of lines on the page, whose listings have the rest.
const pageRows = 6

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
)

var loadTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("page").Funcs(template.FuncMap{
		"grouped": present.Grouped, "legible": present.Legible, "percent": present.Percent,
		"position": position, "share": share, "span": span,
	}).Parse(layout)
})

// page is what the template shows.
type page struct {
	*study.Report
	Style    template.CSS
	Facts    []string
	Sections []Section
	Chart    *chart // nil if no battle was played
	HeatMaps []heatMap
	Listings []listing

	fileIndex map[string]int // by name
}

// Page returns the report of a study as one web page, which has no script and loads nothing.
func Page(s study.Study, report *study.Report) ([]byte, error) {
	league := tournaments.League{Conditions: s.Gauntlet.Conditions, Maps: s.Gauntlet.Maps, Rounds: report.Rounds}
	p := page{
		Report: report, Style: template.CSS(present.Style + style),
		Facts:    append([]string{present.Count(len(report.Opponents), "opponent")}, present.Conditions(league)...),
		Sections: explainer{Report: report, few: pageRows, mostOpponents: len(report.Opponents)}.sections(),
		Chart:    newChart(report.Energy), fileIndex: map[string]int{},
	}
	for i, setup := range league.Setups() {
		p.HeatMaps = append(p.HeatMaps, newHeatMap(report.Maps[i], setup.Field))
	}
	for i, file := range report.Files {
		p.fileIndex[file.Name] = i
	}
	p.Listings = newListings(report)

	t, err := loadTemplate()
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, p)
	return html.Bytes(), err
}

// Anchor returns the ID of a line in the listings.
func (p page) Anchor(file string, line int) string {
	return fmt.Sprint("f", p.fileIndex[file], "-", line)
}
