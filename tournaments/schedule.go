package tournaments

import (
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Shard is part number Index, from 1, of a league divided into Count parts.
// The zero Shard is the whole league.
type Shard struct{ Index, Count int }

func (s Shard) validate() error {
	if s != (Shard{}) && (s.Index < 1 || s.Index > s.Count) {
		return fmt.Errorf("there is no shard %d of %d", s.Index, s.Count)
	}
	return nil
}

// task is some rounds of one pair in one block. Blocks are counted here from the
// one that holds the league's first seed.
type task struct {
	pair  pair
	block int
	slots record.Slots
}

// schedule is an iterator over the rounds of a league that are still to be played.
//
// Seeds are grouped into blocks of [record.BlockSize], aligned to seed 0 and not
// to the league's first seed, so the league's first and last blocks may be
// partial. A seed's place in its block is its slot. The schedule goes through
// block 0 of every pair, then block 1 of every pair, and so on, so that in an
// interrupted league all pairs have played about equally often. It returns each
// block as one task or several, without the slots that belong to other shards or
// are stored already.
//
// Rounds are computed as they are needed and never listed, so the memory of a
// schedule does not grow with their number.
type schedule struct {
	league League
	shard  Shard

	// Stored rounds are nearly always a prefix of a pair's blocks, so a count for
	// each pair covers most of them, and a map holds the rest.
	storedPrefix []int32                 // whole blocks, by pair index
	storedSlots  map[[2]int]record.Slots // by pair index and block

	current task // the rest of the block that is being split into tasks
}

func newSchedule(league League, shard Shard) *schedule {
	if shard == (Shard{}) {
		shard = Shard{1, 1}
	}
	return &schedule{
		league: league, shard: shard,
		storedPrefix: make([]int32, league.pairs()), storedSlots: map[[2]int]record.Slots{},
		current: task{pair: pair{0, 1}, block: -1},
	}
}

func (l League) firstSlot() int { return int(l.Conditions.Seed % record.BlockSize) }

func (l League) blocks() int {
	return (l.firstSlot() + l.Rounds + record.BlockSize - 1) / record.BlockSize
}

// blockNumber returns the number among all seeds of one of the league's blocks.
func (l League) blockNumber(block int) uint64 {
	return (l.Conditions.Seed/record.BlockSize + uint64(block)) & record.LastBlock
}

// blockAt is the inverse of blockNumber.
func (l League) blockAt(number uint64) int {
	return int((number - l.blockNumber(0)) & record.LastBlock)
}

// shardSlots returns the slots of a block that are rounds of this shard. Rounds go
// to the shards in rotation, and each pair starts one shard further on, which
// balances the shards even in a league of one round.
func (s *schedule) shardSlots(p pair, block int) (slots record.Slots) {
	firstRound := block*record.BlockSize - s.league.firstSlot()
	for slot := max(0, -firstRound); slot < min(record.BlockSize, s.league.Rounds-firstRound); slot++ {
		if (p.index()+firstRound+slot)%s.shard.Count == s.shard.Index-1 {
			slots |= 1 << slot
		}
	}
	return slots
}

// rounds returns the size of the shard, summed over the pairs.
func (s *schedule) rounds() (total int64) {
	count := s.shard.Count
	for index := range s.league.pairs() {
		first := s.shard.Index - 1 - index%count
		if first < 0 {
			first += count
		}
		if first < s.league.Rounds {
			total += int64((s.league.Rounds-first-1)/count + 1)
		}
	}
	return total
}

// skip takes stored rounds off the schedule, and returns those that were on it.
func (s *schedule) skip(p pair, block int, stored record.Slots) record.Slots {
	wanted := s.shardSlots(p, block)
	skipped := wanted & stored
	if prefix := &s.storedPrefix[p.index()]; int(*prefix) == block && skipped == wanted {
		*prefix++
	} else if skipped != 0 {
		s.storedSlots[[2]int{p.index(), block}] = skipped
	}
	return skipped
}

// next returns a task of at most limit rounds, or false if none is left.
func (s *schedule) next(limit int) (_ task, ok bool) {
	for s.current.slots == 0 {
		if !s.advance() {
			return task{}, false
		}
	}
	taken := s.current
	taken.slots = taken.slots.Lowest(limit)
	s.current.slots &^= taken.slots
	return taken, true
}

// nextOf returns a task of at most limit of one pair's earliest rounds, or false if
// none is left. It counts them as stored, and so does not mix with [schedule.next].
func (s *schedule) nextOf(p pair, limit int) (_ task, ok bool) {
	for prefix := &s.storedPrefix[p.index()]; int(*prefix) < s.league.blocks(); *prefix++ {
		at := [2]int{p.index(), int(*prefix)}
		if slots := (s.shardSlots(p, at[1]) &^ s.storedSlots[at]).Lowest(limit); slots != 0 {
			s.storedSlots[at] |= slots
			return task{p, at[1], slots}, true
		}
		delete(s.storedSlots, at)
	}
	return task{}, false
}

// progressOf returns a number that grows with each round that nextOf takes from a pair.
func (s *schedule) progressOf(p pair) int {
	block := int(s.storedPrefix[p.index()])
	return block*record.BlockSize + s.storedSlots[[2]int{p.index(), block}].Len()
}

// advance moves to the next pair, or after the last pair to the next block. It
// returns false after the last block.
func (s *schedule) advance() bool {
	at := &s.current
	at.pair = at.pair.next()
	if at.block < 0 || at.pair.b >= len(s.league.Teams) {
		at.pair = pair{0, 1}
		at.block++
	}
	if at.block >= s.league.blocks() {
		return false
	}
	if index := at.pair.index(); at.block >= int(s.storedPrefix[index]) {
		at.slots = s.shardSlots(at.pair, at.block) &^ s.storedSlots[[2]int{index, at.block}]
	}
	return true
}
