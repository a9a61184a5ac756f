// Package ziptest makes zips for tests, sound ones and damaged ones.
package ziptest

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"testing"

	"github.com/stretchr/testify/require"
)

// Deflated returns a zip of files, given as a name, its contents, the next name and so on.
func Deflated(t testing.TB, namesAndContents ...string) string {
	t.Helper()
	return write(t, func(w *zip.Writer) {
		for i := 0; i < len(namesAndContents); i += 2 {
			file, err := w.Create(namesAndContents[i])
			require.NoError(t, err)
			_, err = io.WriteString(file, namesAndContents[i+1])
			require.NoError(t, err)
		}
	})
}

// Altered returns a zip of one stored file, whose true header alter may falsify.
func Altered(t testing.TB, name, contents string, alter func(*zip.FileHeader)) string {
	t.Helper()
	size := uint64(len(contents))
	header := &zip.FileHeader{Name: name, CRC32: crc32.ChecksumIEEE([]byte(contents)), CompressedSize64: size, UncompressedSize64: size}
	alter(header)
	return write(t, func(w *zip.Writer) {
		file, err := w.CreateRaw(header)
		require.NoError(t, err)
		_, err = io.WriteString(file, contents)
		require.NoError(t, err)
	})
}

func write(t testing.TB, add func(*zip.Writer)) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	add(w)
	require.NoError(t, w.Close())
	return data.String()
}
