// Package playground makes the page in which robots are written, fought and debugged:
// one file that works from file://, and asks for nothing from a network.
//
// The page's own code, in src, is TypeScript and knows no rule of the game or the language.
// Those are in package engine and the language server, which run as wasm in workers, and
// in the viewer, which is the page of package page in a sandboxed frame.
package playground

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/page"
	"github.com/rw1g/rw1/cmd/internal/playground/contest"
)

var (
	//go:embed page.html
	layout string
	//go:embed built
	built embed.FS
)

// ErrNotBuilt is the error of a program that was built without Node.
var ErrNotBuilt = errors.New("this program was built without the playground; with Node.js installed, 'make playground build' includes it")

// parts is the Parts of src/parts.ts.
type parts struct {
	Worker  string           `json:"worker"`
	Contest *contest.Contest `json:"contest"`
}

// Make returns the page. With a contest, the page has its conditions and a button that
// submits to it, and must be served by it.
func Make(served *contest.Contest) ([]byte, error) {
	var missing error
	read := func(name string) []byte {
		data, err := fs.ReadFile(built, "built/"+name)
		missing = errors.Join(missing, err)
		return data
	}
	worker := string(read("wasm_exec.js")) + string(read("worker.js"))
	// In a script element, "<!--" changes how the rest is parsed. The bundle has it only in literals.
	script := strings.ReplaceAll(string(read("main.js")), "<!--", `\x3C!--`)
	style, engine := read("main.css"), read("engine.wasm.gz")
	if missing != nil {
		return nil, ErrNotBuilt
	}
	player, err := page.Make(nil)
	if err != nil {
		return nil, err
	}
	// The encoder escapes '<', so nothing in it can end its script element.
	partsJSON, err := json.Marshal(parts{Worker: worker, Contest: served})
	if err != nil {
		return nil, err
	}
	var whole bytes.Buffer
	_, err = strings.NewReplacer(
		"{{policy}}", policy(append(inlineScripts(string(player)), script), served != nil),
		"{{style}}", string(style),
		"{{parts}}", string(partsJSON),
		"{{engine}}", toSeptets(engine),
		"{{player}}", toSeptets(gzipped(player)),
		"{{script}}", script,
	).WriteString(&whole, layout)
	return whole.Bytes(), err
}

// gzipped looks for no repeats, since the player's page is nearly all base64 of compressed data.
func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.HuffmanOnly) // the level is valid
	_, _ = compressor.Write(data)                                   // a buffer takes everything
	_ = compressor.Close()
	return packed.Bytes()
}

// policy is the content security policy, which the workers and the viewer's frame inherit.
// The editor makes style elements, so styles cannot be limited as scripts are.
func policy(scripts []string, served bool) string {
	var text strings.Builder
	text.WriteString("default-src 'none'; style-src 'unsafe-inline'; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'; ")
	if served {
		text.WriteString("connect-src 'self'; ")
	}
	text.WriteString("script-src 'wasm-unsafe-eval'")
	for _, script := range scripts {
		// A checkout on Windows may have other line ends, which a browser changes before it hashes.
		sum := sha256.Sum256([]byte(strings.ReplaceAll(script, "\r\n", "\n")))
		text.WriteString(" 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'")
	}
	return text.String()
}

func inlineScripts(html string) []string {
	scripts := strings.Split(html, "<script>")[1:]
	for i, rest := range scripts {
		scripts[i], _, _ = strings.Cut(rest, "</script>")
	}
	return scripts
}
