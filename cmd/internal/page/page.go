// Package page makes the web page that plays battles: the viewer compiled to
// wasm, in one file that works from file://.
package page

import (
	"bytes"
	"cmp"
	_ "embed" // for the page's parts
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.js
	script string
)

// Make returns a page that shows a battle. With a nil request, the page posts
// "ready" to the page that frames it, each time it loads, and waits for that to post one.
func Make(request *playback.Request) ([]byte, error) {
	p, err := findPlayer()
	// The encoder escapes '<', so nothing in it can end its script element.
	requestJSON, jsonErr := json.Marshal(request)
	if err := cmp.Or(err, jsonErr); err != nil {
		return nil, err
	}
	var page bytes.Buffer
	_, err = strings.NewReplacer(
		"{{battle}}", string(requestJSON),
		"{{wasm}}", base64.StdEncoding.EncodeToString(p.gzippedWasm),
		"{{runtime}}", string(p.runtime),
		"{{script}}", script,
	).WriteString(&page, layout)
	return page.Bytes(), err
}
