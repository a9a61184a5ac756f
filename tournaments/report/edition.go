package report

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Browsers and proxies may keep any file for as long as the server lets them. A
// site stays right all the same, in three ways.
//
// Scripts, the style sheet and the player have a hash of their content in their
// names, so a page gets the files that it was made with, or none.
//
// Pages keep their addresses, which people share. But every link between them has
// a query with the site's edition, a hash of all that it shows, so a fresh page
// never leads to a cached older one.
//
// A page that did come from a cache finds out by asking for a small file that only
// its edition has; see assets/scripts/freshness.ts.

// shortHash is long enough that two versions of one thing do not meet by chance.
func shortHash(sum []byte) string { return fmt.Sprintf("%x", sum[:5]) }

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return shortHash(sum[:])
}

// renderHashed renders a file to w, and returns its name: the pattern, with the
// hash of its content for the star.
func renderHashed(w io.Writer, pattern string, render renderFunc) (name string, _ error) {
	hash := sha256.New()
	err := render.buffered(io.MultiWriter(w, hash))
	return strings.Replace(pattern, "*", shortHash(hash.Sum(nil)), 1), err
}

// edition hashes what the pages are made from, given the paths of the files that
// are named by content. The pages themselves cannot be hashed, as they hold it.
func (l *league) edition(hashed []string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %t %t\n", hashed, l.Assets.hash, l.Title, l.Skipped, l.HasBytecode, l.HasSource)
	for _, t := range l.Teams {
		fmt.Fprintln(hash, t.Fates)
		for _, file := range l.encodePrograms(t) {
			hash.Write(file)
		}
	}
	for _, s := range slices.Concat([]*standings{l.current}, l.OnMaps, l.Earlier) {
		fmt.Fprintln(hash, s.File, s.Facts)
		for _, line := range s.Lines {
			fmt.Fprintln(hash, line.Team.ID, line.result)
		}
	}
	for _, t := range l.departed {
		fmt.Fprintln(hash, t.ID)
	}
	return shortHash(hash.Sum(nil))
}
