package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
)

// pathOf returns the name by which the server knows a document. That is an
// absolute path if the document is on a disk that this system can reach.
func pathOf(uri string) string {
	return filepath.Clean(slashPathOf(uri, runtime.GOOS == "windows"))
}

// slashPathOf does without url.Parse, which refuses an escaped host such as wsl%24.
func slashPathOf(uri string, windows bool) string {
	scheme, rest, _ := strings.Cut(uri, ":")
	path, err := url.PathUnescape(rest)
	if err != nil {
		path = rest
	}
	if !strings.EqualFold(scheme, "file") {
		return scheme + ":" + path
	}
	var host string
	if authority, found := strings.CutPrefix(path, "//"); found {
		host, path, _ = strings.Cut(authority, "/")
		path = "/" + path
	}
	switch remote := host != "" && !strings.EqualFold(host, "localhost"); {
	case windows && startsWithDrive(host):
		return host + path
	case remote && windows:
		return "//" + host + path
	case remote:
		// The same path on this machine is another file.
		return "file://" + strings.ToLower(host) + path
	case windows && startsWithDrive(strings.TrimPrefix(path, "/")):
		return strings.TrimPrefix(path, "/")
	}
	return path
}

func startsWithDrive(path string) bool { return len(path) >= 2 && path[1] == ':' }

func isOnDisk(path string) bool { return filepath.IsAbs(path) }

func (s *server) uriOf(path string) string {
	// Editors differ in how they escape a URI, and know a file by their own.
	if d := s.open[path]; d != nil {
		return d.uri
	}
	return fileURI(filepath.ToSlash(path))
}

func fileURI(slashPath string) string {
	var host string
	if share, found := strings.CutPrefix(slashPath, "//"); found {
		host, slashPath, _ = strings.Cut(share, "/")
	}
	uri := url.URL{Scheme: "file", Host: host, Path: "/" + strings.TrimPrefix(slashPath, "/")}
	return uri.String()
}
