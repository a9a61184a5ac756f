// Package slow finds the teams whose battles take far more processor time than the rest.
//
// Only a whole battle can be timed, so every opponent of a slow team has a costly pairing
// too. A slow team, in turn, may be cheap against all who destroy it early. So no average
// says who is to blame, and [Meter.Review] goes in three steps.
//
//  1. A pairing, which is two teams on one map, is costly if several of its battles are
//     over fixed floors. No single battle can make it so.
//  2. The suspects are a greedy vertex cover of the costly pairings: the team with the
//     most of them is set aside with its pairings, and so on. One costly pairing alone
//     makes no suspect, since it could be due to either team.
//  3. A suspect is slow if it costs many times as much as the median pairing of the teams
//     that are left. That ratio holds on a machine of any speed, as the floors do not.
//
// A resumed league may play nothing but the battles of one new team. A suspect's opponents
// therefore first play control rounds among themselves, unless they have been timed so.
//
// Each team keeps a bottom-k sample of its pairings, so memory is linear in the teams.
package slow
