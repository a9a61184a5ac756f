// Package lang compiles the source text of a robot to a [vm.Program].
//
// [Compile] reads both dialects of RW1: a program that defines main() is 2.0,
// and any other is 1.99. docs/language.md describes them.
package lang
