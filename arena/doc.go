// Package arena plays battles of Robot Warfare 1.
//
// Describe a battle in a [Setup], make it with [New], and then [Battle.Run] it
// to the end or [Battle.Step] through it. A battle depends on its Setup alone:
// it reads no clock, does no I/O, and comes out the same on every machine and in
// every release. The rules are in docs/rules.md.
//
// Robots are numbered from 1 throughout, and 0 stands for no robot.
package arena
