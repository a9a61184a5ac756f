package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

func readSample(t testing.TB, name string) (file []byte, decoded *Replay) {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".rw1r")
	require.NoError(t, err)
	decoded, err = Decode(file)
	require.NoError(t, err)
	return file, decoded
}

// pack makes a file with a true checksum of any body.
func pack(t testing.TB, level int, write func(*writer)) []byte {
	t.Helper()
	var body bytes.Buffer
	compressor, err := flate.NewWriter(&body, level)
	require.NoError(t, err)
	write(&writer{out: compressor})
	require.NoError(t, compressor.Close())
	return wrap(body.Bytes())
}

func TestEveryCutIsTruncated(t *testing.T) {
	file, _ := readSample(t, "v1-map")
	for length := range file {
		_, err := Decode(file[:length])
		require.ErrorIs(t, err, ErrTruncated, "%d bytes", length)
	}
}

func TestEveryFlippedBitIsDamage(t *testing.T) {
	file, _ := readSample(t, "v1-maze-stripped")
	for bit := range 8 * len(file) {
		flipped := slices.Clone(file)
		flipped[bit/8] ^= 1 << (bit % 8)
		_, err := Decode(flipped)
		want := ErrDamaged
		if bit/8 < len(magic) {
			want = ErrNotReplay
		}
		require.ErrorIs(t, err, want, "bit %d", bit)
	}
}

func TestRefusals(t *testing.T) {
	file, decoded := readSample(t, "v1-map")
	// with changes a byte as a writer would, so that the checksum still matches.
	with := func(offset int, value byte) []byte {
		changed := slices.Clone(file[:len(file)-checksumSize])
		changed[offset] = value
		return binary.LittleEndian.AppendUint32(changed, crc32.ChecksumIEEE(changed))
	}
	for want, data := range map[string][]byte{
		"not a replay": []byte("ROBOT \"x\""),
		"recorded by a newer release: it has format version 2, and this release reads up to 1": with(4, 2),
		"recorded by a newer release: it has rules version 9, and this release plays up to 1":  with(6, 9),
		"the replay is damaged: no release writes version 0":                                   with(4, 0),
		"the replay is damaged: it has 3300 bytes, and should have 3299":                       append(slices.Clone(file), 0),
		"the replay is too large: the file is over the limit of 32 MiB":                        append(slices.Clone(file), make([]byte, MaxFileSize)...),
		"the replay is damaged: there is more after its last hash": pack(t, flate.BestSpeed, func(w *writer) {
			w.replay(decoded)
			w.write(make([]byte, 8<<20))
		}),
		"the replay is too large: a robot is over the limit of 4096 KiB": pack(t, flate.BestSpeed, func(w *writer) {
			w.uint64(1)
			w.rules(arena.DefaultRules())
			w.field(&arena.Setup{})
			w.write(binary.AppendUvarint([]byte{1, 0}, 1<<40))
		}),
		"the replay is damaged: there is no terrain 7": pack(t, flate.BestSpeed, func(w *writer) {
			odd := *decoded
			odd.setup.Field, odd.setup.Terrain = nil, 7
			w.replay(&odd)
		}),
	} {
		_, err := Decode(data)
		assert.EqualError(t, err, want)
	}
}

func TestDivergence(t *testing.T) {
	for want, spoil := range map[string]func(*Replay){
		"before tick 1":             func(r *Replay) { r.setup.Seed++ },
		"between ticks 1 and 500":   func(r *Replay) { r.hashes[1]++ },
		"between ticks 501 and 700": func(r *Replay) { r.hashes[2]++ },
		"between ticks 501 and 650": func(r *Replay) { r.ticks = 650 },
		"between ticks 501 and 600": func(r *Replay) { r.setup.Rules.Ticks = 600 },
	} {
		_, decoded := readSample(t, "v1-maze-stripped")
		spoil(decoded)
		assert.EqualError(t, decoded.Verify(), "the battle diverges from its recording "+want)
		_, err := NewCursor(decoded)
		assert.ErrorIs(t, err, ErrDiverged)
	}
}

func TestEncodeRefusesWhatDecodeWould(t *testing.T) {
	_, decoded := readSample(t, "v1-map")
	decoded.setup.Robots[0].Team = strings.Repeat("x", maxNameSize+1)
	_, err := decoded.Encode()
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestBudget(t *testing.T) {
	fits := func(bytecode vm.Bytecode) (count int) {
		bytecode.Code = append(bytecode.Code, vm.Instruction{Op: vm.OpEnd})
		program, err := vm.Load(bytecode)
		require.NoError(t, err)
		size := len(program.Encode())
		for spent := budget(0); count < arena.MaxRobots && spent.spend(program, size) == nil; {
			count++
		}
		return count
	}
	longest := vm.Bytecode{
		Code:  slices.Repeat([]vm.Instruction{{Op: vm.OpAdd, Dst: vm.Operand{Kind: vm.KindRegister}}}, vm.MaxCommands),
		Files: []vm.File{{Name: "long.rw1", Text: strings.Repeat("X = 1000 + 1000\n", vm.MaxCommands)}},
	}
	assert.Equal(t, arena.MaxRobots, fits(longest))
	assert.Less(t, fits(vm.Bytecode{Texts: make([]string, 1<<16)}), arena.MaxRobots, "a byte of this stands for hundreds")
}

// FuzzDecode takes its input both as a file and as a file's body, since chance
// would seldom get past the checksum.
func FuzzDecode(f *testing.F) {
	for _, name := range [...]string{"v1-map", "v1-maze-stripped"} {
		file, decoded := readSample(f, name)
		var body bytes.Buffer
		(&writer{out: &body}).replay(decoded.Strip())
		f.Add(body.Bytes())
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [...][]byte{data, wrap(stored(data))} {
			if decoded, err := Decode(file); err == nil {
				play(t, decoded)
			}
		}
	})
}

// stored returns the start of some data as one uncompressed DEFLATE block.
func stored(data []byte) []byte {
	length := uint16(min(len(data), 1<<16-1))
	block := binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte{1}, length), ^length)
	return append(block, data[:length]...)
}

func play(t *testing.T, decoded *Replay) {
	if err := decoded.Verify(); err != nil {
		require.ErrorIs(t, err, ErrDiverged)
	}
	setup := decoded.Setup()
	setup.Rules.Ticks = min(setup.Rules.Ticks, 200)
	recorded, err := Record(setup)
	require.NoError(t, err)
	cursor, err := NewCursor(recorded)
	require.NoError(t, err)
	cursor.Seek(recorded.ticks)
	require.Equal(t, recorded.hashes[1], cursor.Battle().Hash())

	w := writer{out: io.Discard}
	w.replay(recorded)
	require.NoError(t, w.err)
}
