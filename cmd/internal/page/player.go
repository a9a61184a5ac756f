package page

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

//go:embed player
var built embed.FS

// player is the viewer for browsers.
type player struct {
	gzippedWasm []byte
	runtime     []byte // the script that came with the Go that built it
}

// findPlayer returns the player that make built in. A program from plain 'go run'
// or 'go build' has none, and builds one from the source that it came from.
func findPlayer() (player, error) {
	gzippedWasm, wasmErr := built.ReadFile("player/player.wasm.gz")
	script, scriptErr := built.ReadFile("player/wasm_exec.js")
	if wasmErr == nil && scriptErr == nil {
		return player{gzippedWasm, script}, nil
	}
	const advice = "this program was built without the browser player; 'make build' or 'make install' includes it"
	_, thisFile, _, _ := runtime.Caller(0)
	if _, err := os.Stat(thisFile); err != nil || !filepath.IsAbs(thisFile) {
		return player{}, errors.New(advice)
	}
	p, err := buildPlayer(filepath.Join(filepath.Dir(thisFile), "wasm"))
	if err != nil {
		return player{}, fmt.Errorf("%s. Building it now failed: %w", advice, err)
	}
	return p, nil
}

func buildPlayer(source string) (player, error) {
	folder, err := os.MkdirTemp("", "rw1-player-")
	if err != nil {
		return player{}, err
	}
	defer os.RemoveAll(folder)
	wasmPath := filepath.Join(folder, "player.wasm")
	if _, err := runGo(source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasmPath); err != nil {
		return player{}, err
	}
	root, rootErr := runGo(source, "env", "GOROOT")
	script, scriptErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(wasmPath)

	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	_, err = compressor.Write(wasm)
	err = cmp.Or(rootErr, scriptErr, wasmErr, err, compressor.Close())
	return player{compressed.Bytes(), script}, err
}

func runGo(folder string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	var stderr bytes.Buffer
	command.Dir = folder
	command.Stderr = &stderr
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOFLAGS=")
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
