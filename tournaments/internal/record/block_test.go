package record

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func randomBlock(seed uint64) *Block {
	random := rand.New(rand.NewPCG(seed, 0))
	block := &Block{Played: Slots(random.Uint64())}
	for slot := range block.Played.All() {
		for i := range block.Rounds[slot] {
			result := Result{Turns: random.Uint32(), Ticks: uint16(random.Uint32()), Winner: uint8(random.IntN(3))}
			for robot := range result.Fates {
				result.Fates[robot] = Fate(random.IntN(FateCount))
			}
			block.Rounds[slot][i] = result
		}
	}
	return block
}

func TestUnpackUndoesPack(t *testing.T) {
	for seed := range uint64(100) {
		block, unpacked := randomBlock(seed), new(Block)
		require.NoError(t, unpacked.Unpack(block.Pack()))
		assert.Equal(t, block, unpacked)
		assert.Equal(t, block.Played.Len(), PackedRounds(block.Pack()))
	}
}

func TestUnpackRefusesAnyDamage(t *testing.T) {
	packed := randomBlock(1).Pack()
	for i := range packed {
		changed := bytes.Clone(packed)
		changed[i] ^= 0x10
		require.Error(t, new(Block).Unpack(changed), "byte %d changed", i)
		require.Error(t, new(Block).Unpack(packed[:i]), "cut at %d", i)
	}
}

func TestJoin(t *testing.T) {
	whole := randomBlock(2)
	whole.Played |= 1 << 40
	low, high := *whole, *whole
	low.Played &= 1<<48 - 1
	high.Played &^= 1<<16 - 1

	changed := high
	changed.Rounds[40][1].Ticks++
	assert.Equal(t, Slots(1<<40), low.Join(&changed))
	assert.Zero(t, low.Played>>48, "a conflict adds nothing")

	assert.Zero(t, low.Join(&high))
	assert.Equal(t, *whole, low)
}

func TestSlotsOfAreThoseOfEachSeed(t *testing.T) {
	const lastBlock = 1<<58 - 1
	for _, first := range []uint64{0, 1, 63, 64, 100, 1<<64 - 1, 1<<64 - 70} {
		for _, count := range []int{1, 2, 63, 64, 65, 200} {
			for _, number := range []uint64{0, 1, 2, 5, 1 << 57, lastBlock - 1, lastBlock} {
				var want Slots
				for slot := range uint64(BlockSize) {
					if number*BlockSize+slot-first < uint64(count) {
						want |= 1 << slot
					}
				}
				assert.Equal(t, want, SlotsOf(number, first, count), "block %d, %d seeds from %d", number, count, first)
			}
		}
	}
}
