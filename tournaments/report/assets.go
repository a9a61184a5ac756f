package report

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
)

//go:embed assets
var embedded embed.FS

// sources is what every site takes from the folder assets. The TypeScript is
// compiled when it is first needed, so that building a program takes only Go.
type sources struct {
	templates *template.Template
	hash      string // of the whole folder

	battlesScript, siteScript, gridScript []byte
	freshness                             template.JS
}

var formatters = template.FuncMap{
	"grouped":    present.Grouped,
	"heat":       heatClass,
	"percent":    present.Percent,
	"span":       present.Span,
	"tallyCells": tallyCells,
	"ordinal":    func(index int) int { return index + 1 },
	"width":      func(e tournaments.Estimate) float64 { return e.High - e.Low },
}

var loadSources = sync.OnceValues(func() (sources, error) {
	templates, templatesErr := template.New("").Funcs(formatters).ParseFS(embedded, "assets/*.html")
	hash, hashErr := hashAssets()
	battles, battlesErr := embedded.ReadFile("assets/battles.js")
	site, siteErr := bundle("site", "site")
	grid, gridErr := bundle("grid", "grid")
	freshness, freshnessErr := bundle("freshness", "")
	return sources{templates, hash, battles, site, grid, template.JS(freshness)},
		cmp.Or(templatesErr, hashErr, battlesErr, siteErr, gridErr, freshnessErr)
})

func hashAssets() (string, error) {
	var all []byte
	err := fs.WalkDir(embedded, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := embedded.ReadFile(path)
		all = append(all, data...)
		return err
	})
	return hashOf(all), err
}

// bundle compiles a module of assets/scripts, with all that it imports, into one
// classic script, since a page from file:// cannot load modules. What the module
// exports becomes the members of a global, unless that is "".
func bundle(module, global string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{module}, Bundle: true, Format: api.FormatIIFE, GlobalName: global, Target: api.ES2022,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
		Plugins: []api.Plugin{{Name: "embedded", Setup: readEmbeddedModules}},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("cannot compile the site's scripts: %s", strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func readEmbeddedModules(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join("assets/scripts", args.Path+".ts"), Namespace: "embedded"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := embedded.ReadFile(args.Path)
		return api.OnLoadResult{Contents: new(string(source)), Loader: api.LoaderTS}, err
	})
}
