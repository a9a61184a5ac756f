// Package platformtest has only a test, which type-checks the whole module for
// each platform that it is built for.
package platformtest
