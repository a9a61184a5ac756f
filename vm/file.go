package vm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// MaxFileSize is the size in bytes of the largest .rw0 file.
const MaxFileSize = 16 << 20

// A .rw0 file of any version is the magic number, a 16-bit version, the 32-bit
// length of the body, the body, and a CRC-32 of all that went before. The magic
// number's first byte begins no text in UTF-8 and no RW0 of the DOS game.
const (
	magic        = "\x89RW0"
	lengthOffset = len(magic) + 2
	preambleSize = lengthOffset + 4
	checksumSize = 4
)

// The versions of the body. A robot is written in the oldest one that can hold it,
// so that earlier releases still read it and its fingerprint stays the same.
const (
	firstVersion  = 1
	switchVersion = 2 // adds Bytecode.Switches
	fileVersion   = switchVersion
)

func (b *Bytecode) version() uint16 {
	if len(b.Switches) > 0 {
		return switchVersion
	}
	return firstVersion
}

// The reasons why [Decode] refuses a file.
var (
	ErrNotCompiled = errors.New("not a compiled robot")
	ErrDOSFormat   = errors.New("this is an RW0 of the original DOS game, whose opcodes are not known; compile it from source")
	ErrNewer       = errors.New("compiled by a newer release")
	ErrTruncated   = errors.New("the compiled robot is cut short")
	ErrDamaged     = errors.New("the compiled robot is damaged")
)

// IsCompiled reports whether data is meant as a compiled robot, ours or the DOS
// game's, and not as source text.
func IsCompiled(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || isDOSFormat(data)
}

// isDOSFormat recognises the original's files by a version byte and a sum of
// the bytes from offset 5. Where the sum stands and in what byte order is not
// documented beyond "then", so both orders count.
func isDOSFormat(data []byte) bool {
	const bodyOffset = 5
	if len(data) < bodyOffset || data[0] > 2 {
		return false
	}
	var sum uint16
	for _, b := range data[bodyOffset:] {
		sum += uint16(b)
	}
	return sum == binary.LittleEndian.Uint16(data[1:]) || sum == binary.BigEndian.Uint16(data[1:])
}

// Encode returns the program as a .rw0 file.
func (p *Program) Encode() []byte {
	var body writer
	body.behaviour(&p.bytecode)
	body.description(&p.bytecode)

	file := binary.LittleEndian.AppendUint16([]byte(magic), p.bytecode.version())
	file = binary.LittleEndian.AppendUint32(file, uint32(len(body.data)))
	file = append(file, body.data...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode verifies and loads a .rw0 file. Its errors wrap one of the Err values
// of this package.
func Decode(data []byte) (*Program, error) {
	body, version, err := unwrap(data)
	if err != nil {
		return nil, err
	}
	var bytecode Bytecode
	r := reader{data: body}
	r.behaviour(&bytecode, version)
	r.description(&bytecode)
	if r.failed || len(r.data) > 0 || bytecode.version() != version {
		return nil, fmt.Errorf("%w: its tables are malformed", ErrDamaged)
	}
	program, err := Load(bytecode)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return program, nil
}

// unwrap checks a file's header and checksum, and returns its body. The version
// comes after the checksum, since a damaged one would pass for a newer release's.
func unwrap(data []byte) (body []byte, version uint16, err error) {
	switch {
	case isDOSFormat(data):
		return nil, 0, ErrDOSFormat
	case !bytes.HasPrefix(data, []byte(magic)):
		return nil, 0, ErrNotCompiled
	case len(data) > MaxFileSize:
		return nil, 0, fmt.Errorf("%w: it is over the limit of %d MiB", ErrDamaged, MaxFileSize>>20)
	case len(data) < preambleSize+checksumSize:
		return nil, 0, ErrTruncated
	}
	version = binary.LittleEndian.Uint16(data[len(magic):])
	length := int64(binary.LittleEndian.Uint32(data[lengthOffset:]))
	body = data[preambleSize : len(data)-checksumSize]
	switch {
	case int64(len(body)) < length && !onlyLengthIsWrong(data):
		return nil, 0, ErrTruncated
	case !checksumMatches(data):
		return nil, 0, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	case version > fileVersion:
		return nil, 0, fmt.Errorf("%w: it has format version %d, and this release reads up to %d", ErrNewer, version, fileVersion)
	case version == 0, int64(len(body)) != length:
		return nil, 0, fmt.Errorf("%w: its header is malformed", ErrDamaged)
	}
	return body, version, nil
}

func checksumMatches(file []byte) bool {
	end := len(file) - checksumSize
	return crc32.ChecksumIEEE(file[:end]) == binary.LittleEndian.Uint32(file[end:])
}

// onlyLengthIsWrong tells a damaged length from a file that is cut short: the
// checksum matches once the header gives the length that the body really has.
func onlyLengthIsWrong(file []byte) bool {
	repaired := bytes.Clone(file)
	binary.LittleEndian.PutUint32(repaired[lengthOffset:], uint32(len(file)-preambleSize-checksumSize))
	return checksumMatches(repaired)
}
