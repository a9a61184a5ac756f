package record

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"math/bits"
)

// BlockSize is the number of seeds in a block. Block n has the seeds from
// n*BlockSize, whatever seed a league starts with, so that leagues share blocks.
const BlockSize = 64

// LastBlock is the number of the block with the greatest seed, after which they wrap.
const LastBlock = (1<<64 - 1) / BlockSize

// Span is the blocks from one number to another, both included.
type Span struct{ First, Last uint64 }

// SpansOf returns the blocks of count seeds from first, in their order.
func SpansOf(first uint64, count int) []Span {
	span := Span{first / BlockSize, (first + uint64(count) - 1) / BlockSize}
	if span.Last < span.First {
		return []Span{{span.First, LastBlock}, {0, span.Last}}
	}
	return []Span{span}
}

// Slots is a set of places in a block, one bit for each.
type Slots uint64

// SlotsOf returns the slots of a block that are among count seeds from first.
// Seeds wrap around, so the block may lie before first.
func SlotsOf(number, first uint64, count int) Slots {
	offset := int64(number*BlockSize - first)
	if offset <= -BlockSize || offset >= int64(count) {
		return 0
	}
	from, to := max(0, -offset), min(BlockSize, int64(count)-offset)
	return Slots(1)<<to - Slots(1)<<from
}

// Len returns the size of the set.
func (s Slots) Len() int { return bits.OnesCount64(uint64(s)) }

// Lowest returns the first count slots of the set, or all of a smaller set.
func (s Slots) Lowest(count int) Slots {
	rest := s
	for range min(count, s.Len()) {
		rest &= rest - 1 // clears the lowest slot
	}
	return s &^ rest
}

// All yields the slots in rising order.
func (s Slots) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(uint64(s))) {
			s &= s - 1
		}
	}
}

// Block is some of the rounds of two teams on neighbouring seeds.
type Block struct {
	Played Slots
	Rounds [BlockSize]Round // meaningful only at the slots in Played
}

// Swap exchanges the roles of teams A and B.
func (b *Block) Swap() {
	for slot := range b.Played.All() {
		round := &b.Rounds[slot]
		round[0], round[1] = round[1], round[0]
	}
}

// Join adds the rounds of another block, unless the two disagree about some
// rounds, which it then returns.
func (b *Block) Join(other *Block) (conflicts Slots) {
	for slot := range (b.Played & other.Played).All() {
		if b.Rounds[slot] != other.Rounds[slot] {
			conflicts |= 1 << slot
		}
	}
	if conflicts != 0 {
		return conflicts
	}
	for slot := range other.Played.All() {
		b.Rounds[slot] = other.Rounds[slot]
	}
	b.Played |= other.Played
	return 0
}

// A packed block is its version, its 64-bit set of slots, two results for each
// slot, and a CRC-32 of all that. A result is its winner, 16-bit ticks, 32-bit
// turns and the fates at four bits each. Numbers are little-endian.
const (
	version      = 1
	headerSize   = 1 + 8
	fatesOffset  = 1 + 2 + 4
	resultSize   = fatesOffset + MaxRobots/2
	checksumSize = 4
)

var errDamaged = errors.New("a block of battles is damaged")

// Pack returns the block as a database holds it.
func (b *Block) Pack() []byte {
	data := make([]byte, 0, packedSize(b.Played))
	data = binary.LittleEndian.AppendUint64(append(data, version), uint64(b.Played))
	for slot := range b.Played.All() {
		for _, result := range &b.Rounds[slot] {
			data = binary.LittleEndian.AppendUint16(append(data, result.Winner), result.Ticks)
			data = binary.LittleEndian.AppendUint32(data, result.Turns)
			for i := 0; i < MaxRobots; i += 2 {
				data = append(data, byte(result.Fates[i]|result.Fates[i+1]<<4))
			}
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func packedSize(played Slots) int { return headerSize + 2*resultSize*played.Len() + checksumSize }

// Unpack replaces the block with one that [Block.Pack] made.
func (b *Block) Unpack(data []byte) error {
	end := len(data) - checksumSize
	if end < headerSize || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return errDamaged
	}
	if data[0] != version {
		return fmt.Errorf("a block of battles has version %d, and this release reads only %d", data[0], version)
	}
	b.Played = Slots(binary.LittleEndian.Uint64(data[1:]))
	if len(data) != packedSize(b.Played) {
		return errDamaged
	}
	data = data[headerSize:]
	for slot := range b.Played.All() {
		if !b.Rounds[slot][0].unpack(data) || !b.Rounds[slot][1].unpack(data[resultSize:]) {
			return errDamaged
		}
		data = data[2*resultSize:]
	}
	return nil
}

func (r *Result) unpack(data []byte) (valid bool) {
	r.Winner = data[0]
	r.Ticks = binary.LittleEndian.Uint16(data[1:])
	r.Turns = binary.LittleEndian.Uint32(data[3:])
	for i := range r.Fates {
		r.Fates[i] = Fate(data[fatesOffset+i/2] >> (i % 2 * 4) & 0xF)
		if r.Fates[i] >= FateCount {
			return false
		}
	}
	return r.Winner <= 2
}

// PackedRounds returns how many rounds a block that [Block.Pack] made holds.
func PackedRounds(data []byte) int { return (len(data) - packedSize(0)) / (2 * resultSize) }
