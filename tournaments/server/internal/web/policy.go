package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
)

// The content security policies. Only a league's site has scripts, for its battles.
const (
	pagePolicy = "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	sitePolicy = pagePolicy + "; script-src 'self'; frame-src 'self'"
)

// playerPolicy allows just the player's own scripts and style. They are inline, because
// the player is one file, which holds nothing of any entrant's.
func playerPolicy(player []byte) string {
	return fmt.Sprintf("default-src 'none'; script-src 'wasm-unsafe-eval'%s; style-src%s; img-src data:; "+
		"form-action 'none'; base-uri 'none'; frame-ancestors 'self'", hashSources(player, "script"), hashSources(player, "style"))
}

// hashSources returns a hash source, after a space, for each element of a kind that has no attributes.
func hashSources(page []byte, tag string) (sources string) {
	for _, element := range bytes.Split(page, []byte("<"+tag+">"))[1:] {
		text, _, _ := bytes.Cut(element, []byte("</"+tag+">"))
		// A checkout on Windows may have other line ends, which a browser changes before it hashes.
		sum := sha256.Sum256(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
		sources += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return sources
}
