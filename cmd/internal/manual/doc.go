// Package manual has only tests. They run the pages under docs that are about the
// bundled robots, and hold those robots to what the pages claim.
package manual
