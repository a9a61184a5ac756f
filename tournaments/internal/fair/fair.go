// Package fair decides which pair of teams plays next in a league that strangers keep
// changing, so that no entrant can hold up the others, whether by sending team after
// team or by sending a slow one.
//
// It is start-time fair queuing on two levels. The rounds of a pair are owed to the
// one of its teams that entered later. Each team has a virtual time, which grows with
// the processor time spent on the rounds that it is owed, and the team with the least
// goes next. Its share is in proportion to its pairs. A new submission keeps its
// entrant's virtual time, and so gets the same share as anyone else's new one. Among a
// team's pairs, the one goes next that has had the least time, so a slow opponent
// delays only its own battles.
//
// Rounds of ordinary speed all count as equally long. Ordinary pairs then advance
// together, and the table of an unfinished league is not tilted to the quick ones.
package fair

import (
	"slices"
	"time"
)

const (
	ordinaryRound = time.Millisecond // a little over what two strong teams take
	turnLength    = 20 * time.Millisecond
)

// Team is an entrant with the robots that it has now.
type Team struct {
	Name   string
	Lineup string // identifies the robots
}

// Pair is two teams by their places in the order of entry.
type Pair struct{ Earlier, Later int }

// Usage is what teams have cost so far. It lasts from one [Queue] to the next.
type Usage struct {
	clock    float64             // the virtual time of the last team served
	accounts map[string]*float64 // virtual times, by name
	speeds   map[string]*speed   // by lineup
}

// speed is how long the rounds of a lineup have taken, against any opponent.
type speed struct {
	elapsed time.Duration
	rounds  int
}

func (s *speed) roundTime() time.Duration { return s.elapsed / time.Duration(max(s.rounds, 1)) }

// Queue is the rounds that a league is owed. It is not safe for concurrent use.
type Queue struct {
	usage  *Usage
	teams  []queuedTeam
	rounds int // of each pair
}

type queuedTeam struct {
	virtualTime *float64
	speed       *speed
	owed        []owedPair
}

type owedPair struct {
	opponent int
	taken    int // rounds that are played, or being played
}

// NewQueue returns the queue of some teams, in the order of their entry, in which each
// pair is to play a number of rounds and has played some. It forgets any other teams.
func (u *Usage) NewQueue(teams []Team, rounds int, played func(Pair) int) *Queue {
	q := &Queue{usage: u, rounds: rounds}
	accounts, speeds := map[string]*float64{}, map[string]*speed{}
	for later, team := range teams {
		queued := queuedTeam{virtualTime: carry(u.accounts, accounts, team.Name), speed: carry(u.speeds, speeds, team.Lineup)}
		*queued.virtualTime = max(*queued.virtualTime, u.clock) // idle time earns no credit
		for earlier := range later {
			if taken := played(Pair{earlier, later}); taken < rounds {
				queued.owed = append(queued.owed, owedPair{earlier, taken})
			}
		}
		q.teams = append(q.teams, queued)
	}
	u.accounts, u.speeds = accounts, speeds
	return q
}

// carry puts a key's value from one map into another, or a new value if neither has one.
func carry[Value any](from, to map[string]*Value, key string) *Value {
	if to[key] == nil {
		to[key] = from[key]
	}
	if to[key] == nil {
		to[key] = new(Value)
	}
	return to[key]
}

// Next gives a turn to a pair. It calls take with the most rounds that the turn may
// have, and take returns how many it has. A pair that takes none leaves the queue.
// Next returns false if the queue is empty.
func (q *Queue) Next(take func(pair Pair, limit int) (rounds int)) (_ Pair, ok bool) {
	for {
		later := q.nextTeam()
		if later < 0 {
			return Pair{}, false
		}
		team := &q.teams[later]
		q.usage.clock = *team.virtualTime
		owed := q.nextPair(team)
		pair := Pair{owed.opponent, later}
		rounds := take(pair, q.turnLimit(pair, owed.taken))
		owed.taken += rounds
		if rounds == 0 || owed.taken >= q.rounds {
			q.Drop(pair)
		}
		if rounds > 0 {
			return pair, true
		}
	}
}

// nextTeam returns -1 if no team is owed anything.
func (q *Queue) nextTeam() int {
	next := -1
	for i, team := range q.teams {
		if len(team.owed) > 0 && (next < 0 || *team.virtualTime < *q.teams[next].virtualTime) {
			next = i
		}
	}
	return next
}

func (q *Queue) nextPair(team *queuedTeam) *owedPair {
	var next *owedPair
	var least float64
	for i := range team.owed {
		owed := &team.owed[i]
		finish := float64(owed.taken+1) * float64(max(q.teams[owed.opponent].speed.roundTime(), ordinaryRound))
		if next == nil || finish < least {
			next, least = owed, finish
		}
	}
	return next
}

// turnLimit doubles a pair's rounds with each turn, so that every pair soon has some,
// until a turn would take too long. A lineup of unknown speed gets one round.
func (q *Queue) turnLimit(pair Pair, taken int) int {
	a, b := q.teams[pair.Earlier].speed, q.teams[pair.Later].speed
	if a.rounds == 0 || b.rounds == 0 {
		return 1
	}
	return max(1, min(taken, int(turnLength/max(a.roundTime(), b.roundTime(), 1))))
}

// Charge records what a turn has cost. A team is charged its average over its pairs,
// so that each pair gets the same share, wherever its teams are in the order.
func (q *Queue) Charge(pair Pair, rounds int, elapsed time.Duration) {
	*q.teams[pair.Later].virtualTime += max(elapsed, time.Duration(rounds)*ordinaryRound).Seconds() / float64(pair.Later)
	for _, team := range [...]int{pair.Earlier, pair.Later} {
		q.teams[team].speed.elapsed += elapsed
		q.teams[team].speed.rounds += rounds
	}
}

// Drop takes a pair out of the queue, if it is there.
func (q *Queue) Drop(pair Pair) {
	team := &q.teams[pair.Later]
	team.owed = slices.DeleteFunc(team.owed, func(owed owedPair) bool { return owed.opponent == pair.Earlier })
}
