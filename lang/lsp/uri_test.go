package lsp

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestThePathOfAURI(t *testing.T) {
	for uri, want := range map[string]struct{ unix, windows string }{
		"file:///my%20robots/a.rw1":   {"/my robots/a.rw1", "/my robots/a.rw1"},
		"file:/robots/100%.rw1":       {"/robots/100%.rw1", "/robots/100%.rw1"},
		"FILE://localhost/a.rw1":      {"/a.rw1", "/a.rw1"},
		"file:///c%3A/robots/a.rw1":   {"/c:/robots/a.rw1", "c:/robots/a.rw1"},
		"file://C:/a.rw1":             {"file://c:/a.rw1", "C:/a.rw1"},
		"file://server/share/a.rw1":   {"file://server/share/a.rw1", "//server/share/a.rw1"},
		"file:////server/share/a.rw1": {"//server/share/a.rw1", "//server/share/a.rw1"},
		"file://wsl%24/Debian/a.rw1":  {"file://wsl$/Debian/a.rw1", "//wsl$/Debian/a.rw1"},
		"untitled:Untitled-1":         {"untitled:Untitled-1", "untitled:Untitled-1"},
	} {
		assert.Equal(t, want.unix, slashPathOf(uri, false), uri)
		assert.Equal(t, want.windows, slashPathOf(uri, true), uri)
	}
}

func TestTheURIOfAPath(t *testing.T) {
	assert.Equal(t, "file:///my%20robots/%23.rwi", fileURI("/my robots/#.rwi"))
	assert.Equal(t, "file:///C:/robots/a.rwi", fileURI("C:/robots/a.rwi"))
	assert.Equal(t, "file://server/share/a.rwi", fileURI("//server/share/a.rwi"))
}
