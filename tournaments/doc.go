// Package tournaments plays round-robin leagues of teams, rates them, and tells
// whether one team is better than another.
//
// Describe a [League] and [League.Play] it. With a [Store], every battle is kept
// and none is played twice. A [Comparison] plays until it has an answer, and
// [Live] follows a league whose teams keep changing. Results depend neither on
// the order of the teams nor on the number of jobs. The statistics are described in
// docs/tournaments.md, and the store in docs/database.md.
package tournaments
