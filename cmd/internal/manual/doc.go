// Package manual has only tests. They run the commands of the tutorial and of the
// page about the bundled robots, hold those robots to what the pages claim, and
// check that the manual's commands can be pasted into sh, cmd and PowerShell.
package manual
