// Package admit decides which teams may enter a contest, and tells each author why.
//
// A team comes in one of two ways, and a [Reader] makes an [Entry] of either.
//
// An [Entrant] is all that one person sent: a folder, a zip, one file or an upload.
// [Reader.Enter] reads it into memory, finds its one team by the files' contents,
// and compiles that. Nothing about it depends on any other entrant, and whatever is
// wrong with it is a problem of its entry, never an error of the contest.
//
// An organiser can also name a list, a robot, or a folder of many teams; see
// [Reader.List], [Reader.Robot] and [Reader.Folder]. Those entries are compiled by
// [Reader.Admit], in a second step, so that too many can be refused before any is.
//
// Both ways hold a team to the same rules. It is one to five robots of one AUTHOR,
// its list cannot change the conditions, it keeps to the contest's dialect and
// [Quotas], and its battles can be saved as replays. [Reader.Check] gives the same
// verdicts as a [Receipt] for each author, without keeping the programs.
//
// The package works on any fs.FS, and knows nothing of flags or the disk.
package admit
