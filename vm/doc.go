// Package vm defines the bytecode of Robot Warfare 1, its file format, and the
// machine that runs one robot.
//
// A compiler fills in a [Bytecode]. [Load] verifies it and gives a [Program],
// which is immutable and can be shared by any number of battles; [Decode] does
// the same for a .rw0 file. No Program can make a [Machine] panic or spin.
//
// The package knows nothing of the field. A Machine carries out the commands
// that concern only its own memory, and hands every other one to its caller as
// an [Action].
//
// [Lane] and [Deed] are the fast path of package arena, and are for it only.
package vm
