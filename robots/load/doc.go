// Package load finds and reads robots, lists, includes and maps, in any [fs.FS]:
// a folder on disk, a zip, an upload in memory, or the bundled files.
//
// Wrap the files in a [Folder], and give a [File] of it to a [Loader]. Names are
// found as authors write them: with either kind of slash, in any letter case and
// without their extension. Unless the folder is trusted, nothing that a file
// names can lie outside it. For a stranger's folder on disk use
// [github.com/rw1g/rw1/lang/sourcefs.Confine], which also stops links.
package load
