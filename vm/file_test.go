package vm_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/vm"
)

func TestEveryVersionStillLoadsAndIsWrittenAlike(t *testing.T) {
	for name, bytecode := range map[string]vm.Bytecode{"version1.rw0": sample(), "version2.rw0": switchSample()} {
		data, err := os.ReadFile("testdata/" + name)
		require.NoError(t, err)
		program, err := vm.Decode(data)
		require.NoError(t, err)
		assert.Equal(t, bytecode, *program.Bytecode())
		assert.Equal(t, data, load(t, bytecode).Encode(), name)
	}
}

func TestABodyMustBeOfItsFilesVersion(t *testing.T) {
	first, second := bodyOf(load(t, sample()).Encode()), bodyOf(load(t, switchSample()).Encode())
	for _, file := range [][]byte{fileOf(1, second), fileOf(2, first)} {
		_, err := vm.Decode(file)
		assert.ErrorIs(t, err, vm.ErrDamaged)
	}
}

func TestDecodeSaysWhatIsWrong(t *testing.T) {
	good := load(t, sample()).Encode()
	decode := func(data []byte) error {
		_, err := vm.Decode(data)
		return err
	}
	for length := len("\x89RW0"); length < len(good); length++ {
		require.ErrorIs(t, decode(good[:length]), vm.ErrTruncated)
	}
	for bit := range 8 * len(good) {
		flipped := slices.Clone(good)
		flipped[bit/8] ^= 1 << (bit % 8)
		want := vm.ErrDamaged
		if bit/8 < len("\x89RW0") {
			want = vm.ErrNotCompiled
		}
		require.ErrorIs(t, decode(flipped), want, "bit %d", bit)
	}
	assert.ErrorIs(t, decode(append(slices.Clone(good), 0)), vm.ErrDamaged)
	assert.ErrorIs(t, decode(fileOf(3, bodyOf(good))), vm.ErrNewer)
	assert.ErrorIs(t, decode(fileOf(0, bodyOf(good))), vm.ErrDamaged)
	assert.ErrorIs(t, decode([]byte(`ROBOT "x"`)), vm.ErrNotCompiled)

	dos := []byte{1, 0x2C, 0x01, 9, 9, 200, 100}
	assert.True(t, vm.IsCompiled(dos))
	assert.ErrorContains(t, decode(dos), "compile it from source")
	assert.False(t, vm.IsCompiled([]byte("\x00R\x00O\x00B\x00O\x00T")), "UTF-16 also begins with a zero")
}

const preamble = 10

func bodyOf(file []byte) []byte { return slices.Clone(file[preamble : len(file)-4]) }

// fileOf puts a header and a good checksum around a body.
func fileOf(version uint16, body []byte) []byte {
	file := binary.LittleEndian.AppendUint16([]byte("\x89RW0"), version)
	file = append(binary.LittleEndian.AppendUint32(file, uint32(len(body))), body...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// playBody frames a body with a good checksum, so that the verifier alone stands
// between it and the machine, and runs whatever gets through.
func playBody(t require.TestingT, body []byte) {
	program, err := vm.Decode(fileOf(1, body))
	if err != nil {
		program, err = vm.Decode(fileOf(2, body))
	}
	if err != nil {
		require.ErrorIs(t, err, vm.ErrDamaged)
		return
	}
	for address := range program.Bytecode().Code {
		require.NotContains(t, program.Disassemble(address), "\x1b")
		program.SourceLine(address)
	}
	program.LineCosts()
	again, err := vm.Decode(program.Encode())
	require.NoError(t, err)
	require.Equal(t, play(program, playPlain), play(again, playInLockstep))
}

func TestDamagedBodiesNeverCrash(t *testing.T) {
	good := [][]byte{load(t, sample()).Encode(), load(t, switchSample()).Encode()}
	rapid.Check(t, func(t *rapid.T) {
		for i := range 40 {
			body := bodyOf(good[i%len(good)])
			for range rapid.IntRange(1, 3).Draw(t, "changes") {
				body[rapid.IntRange(0, len(body)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
			}
			playBody(t, body)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(bodyOf(load(f, sample()).Encode()))
	f.Add(bodyOf(load(f, switchSample()).Encode()))
	f.Add(bodyOf(load(f, vm.Bytecode{Code: []vm.Instruction{{Op: vm.OpEnd}}}).Encode()))
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = vm.Decode(body) // as a whole file, it must merely not panic
		playBody(t, body)
	})
}
