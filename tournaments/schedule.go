package tournaments

import (
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Shard is share number Index, from 1, of a league dealt into Count shares.
// The zero Shard is the whole league.
type Shard struct{ Index, Count int }

func (s Shard) validate() error {
	if s != (Shard{}) && (s.Index < 1 || s.Index > s.Count) {
		return fmt.Errorf("there is no shard %d of %d", s.Index, s.Count)
	}
	return nil
}

// lastBlock is the number of the block with the greatest seed, after which they wrap.
const lastBlock = (1<<64 - 1) / record.BlockSize

// task is some rounds of one pair in one block. Blocks are counted here from the
// one that holds the league's first seed.
type task struct {
	pair  pair
	block int
	slots record.Slots
}

// schedule knows which rounds of a league are still to be played, and hands them
// out. Its memory does not grow with the number of rounds.
type schedule struct {
	league League
	shard  Shard

	// What is done already: for each pair, some leading blocks in full, and
	// whatever lies scattered beyond them.
	leading   []int32
	scattered map[[2]int]record.Slots // by pair index and block

	current task // what is left of the block that is being handed out
}

func newSchedule(league League, shard Shard) *schedule {
	if shard == (Shard{}) {
		shard = Shard{1, 1}
	}
	return &schedule{
		league: league, shard: shard,
		leading: make([]int32, league.pairs()), scattered: map[[2]int]record.Slots{},
		current: task{pair: pair{0, 1}, block: -1},
	}
}

func (l League) firstSlot() int { return int(l.Conditions.Seed % record.BlockSize) }

func (l League) blocks() int {
	return (l.firstSlot() + l.Rounds + record.BlockSize - 1) / record.BlockSize
}

// blockNumber returns the number among all seeds of one of the league's blocks.
func (l League) blockNumber(block int) uint64 {
	return (l.Conditions.Seed/record.BlockSize + uint64(block)) & lastBlock
}

// blockAt is the inverse of blockNumber.
func (l League) blockAt(number uint64) (block int, inLeague bool) {
	offset := (number - l.blockNumber(0)) & lastBlock
	return int(offset), offset < uint64(l.blocks())
}

// share returns the slots of a block that are rounds of this shard. Rounds are
// dealt in turn, each pair starting one shard further on.
func (s *schedule) share(p pair, block int) (slots record.Slots) {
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
	share := s.share(p, block)
	if leading := &s.leading[p.index()]; int(*leading) == block && share&^stored == 0 {
		*leading++
	} else if share&stored != 0 {
		s.scattered[[2]int{p.index(), block}] = share & stored
	}
	return share & stored
}

// next returns a task of at most so many rounds.
func (s *schedule) next(most int) (_ task, ok bool) {
	for s.current.slots == 0 {
		if !s.advance() {
			return task{}, false
		}
	}
	rest := s.current.slots
	for ; most > 0 && rest != 0; most-- {
		rest &= rest - 1
	}
	taken := s.current
	taken.slots, s.current.slots = taken.slots&^rest, rest
	return taken, true
}

// advance moves to the next block, going through all the pairs before any has a
// further one. A league that is cut short is then about even.
func (s *schedule) advance() bool {
	at := &s.current
	if at.pair = at.pair.next(); at.block < 0 || at.pair.b >= len(s.league.Teams) {
		at.pair, at.block = pair{0, 1}, at.block+1
	}
	if at.block >= s.league.blocks() {
		return false
	}
	if index := at.pair.index(); at.block >= int(s.leading[index]) {
		at.slots = s.share(at.pair, at.block) &^ s.scattered[[2]int{index, at.block}]
	}
	return true
}
