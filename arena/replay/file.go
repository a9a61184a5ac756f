package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/rw1g/rw1/arena"
)

// MaxFileSize is the size in bytes of the largest .rw1r file.
const MaxFileSize = 32 << 20

const (
	magic        = "\x89RWR"
	fileVersion  = 1
	checksumSize = 4
)

// header begins a file of any version. After it come the compressed body and a
// CRC-32 of all that went before.
type header struct {
	Magic        [len(magic)]byte
	Version      uint16
	RulesVersion uint16
	BodySize     uint32
}

// Encode returns the replay as a .rw1r file. It fails, with [ErrTooLarge], only
// if [Decode] would refuse the file for its size.
func (r *Replay) Encode() ([]byte, error) {
	var body bytes.Buffer
	compressor, err := flate.NewWriter(&body, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	w := writer{out: compressor}
	w.replay(r)
	if err := errors.Join(w.err, compressor.Close()); err != nil {
		return nil, err
	}
	file := wrap(body.Bytes())
	if len(file) > MaxFileSize {
		return nil, errFileSize()
	}
	return file, nil
}

// wrap puts the header and checksum around a compressed body.
func wrap(body []byte) []byte {
	file := binary.LittleEndian.AppendUint16([]byte(magic), fileVersion)
	file = binary.LittleEndian.AppendUint16(file, arena.RulesVersion)
	file = binary.LittleEndian.AppendUint32(file, uint32(len(body)))
	file = append(file, body...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a .rw1r file, without playing it. Its errors wrap one of the Err
// values of this package.
func Decode(data []byte) (*Replay, error) {
	body, err := unwrap(data)
	if err != nil {
		return nil, err
	}
	r := reader{in: bufio.NewReader(flate.NewReader(bytes.NewReader(body)))}
	replay := r.replay()
	if r.err != nil {
		return nil, r.err
	}
	if _, err := replay.setup.StartingField(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return replay, nil
}

// unwrap checks a file's header and checksum, and returns its body. The versions
// come last, since a damaged one would pass for that of a newer release.
func unwrap(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte(magic)[:min(len(data), len(magic))]) {
		return nil, ErrNotReplay
	}
	if len(data) > MaxFileSize {
		return nil, errFileSize()
	}
	var h header
	headerSize, err := binary.Decode(data, binary.LittleEndian, &h)
	if err != nil {
		return nil, fmt.Errorf("%w: it ends after %d bytes, inside its header", ErrTruncated, len(data))
	}
	size, end := int64(headerSize)+int64(h.BodySize)+checksumSize, len(data)-checksumSize
	switch {
	case int64(len(data)) < size && !onlyBodySizeIsWrong(data, headerSize):
		return nil, fmt.Errorf("%w: it has %d of its %d bytes", ErrTruncated, len(data), size)
	case int64(len(data)) != size:
		return nil, fmt.Errorf("%w: it has %d bytes, and should have %d", ErrDamaged, len(data), size)
	case !checksumMatches(data):
		return nil, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	case h.Version > fileVersion:
		return nil, fmt.Errorf("%w: it has format version %d, and this release reads up to %d", ErrNewer, h.Version, fileVersion)
	case h.RulesVersion > arena.RulesVersion:
		return nil, fmt.Errorf("%w: it has rules version %d, and this release plays up to %d", ErrNewer, h.RulesVersion, arena.RulesVersion)
	case h.Version == 0, h.RulesVersion == 0:
		return nil, fmt.Errorf("%w: no release writes version 0", ErrDamaged)
	}
	return data[headerSize:end], nil
}

func checksumMatches(file []byte) bool {
	end := len(file) - checksumSize
	return crc32.ChecksumIEEE(file[:end]) == binary.LittleEndian.Uint32(file[end:])
}

// onlyBodySizeIsWrong tells a damaged BodySize from a file that is cut short: the
// checksum matches once the header gives the size that the body really has.
func onlyBodySizeIsWrong(file []byte, headerSize int) bool {
	bodySize := len(file) - headerSize - checksumSize
	if bodySize < 0 {
		return false
	}
	repaired := bytes.Clone(file)
	binary.LittleEndian.PutUint32(repaired[headerSize-binary.Size(header{}.BodySize):], uint32(bodySize))
	return checksumMatches(repaired)
}

func errFileSize() error {
	return fmt.Errorf("%w: the file is over the limit of %d MiB", ErrTooLarge, MaxFileSize>>20)
}
