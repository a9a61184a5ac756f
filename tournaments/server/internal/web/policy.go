package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
)

// The content security policies. A league's site has scripts for its battles.
const (
	pagePolicy = "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	sitePolicy = pagePolicy + "; script-src 'self'; frame-src 'self'"

	// The playground limits its scripts to their hashes itself, as it must without a server too.
	// A browser enforces both policies.
	playgroundPolicy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; " +
		"img-src data:; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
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
