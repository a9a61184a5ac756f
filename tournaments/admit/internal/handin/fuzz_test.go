package handin_test

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/admit/internal/handin"
	"github.com/rw1g/rw1/tournaments/admit/internal/ziptest"
)

// Whatever a zip holds, what is kept of it is within the limits, lies inside the
// hand-in, and reads back the same.
func FuzzZip(f *testing.F) {
	inner := ziptest.Deflated(f, "a/bot.rw1", "ROBOT", `a\team.txt`, "bot bot", "a/", "", "../\x82\xae\xab\xaa.rwi", "LEFT")
	f.Add(inner)
	f.Add(ziptest.Deflated(f, "a", strings.Repeat("0", 30_000), "__MACOSX/._a", "", "b.zip", inner))
	f.Add(ziptest.Altered(f, "inner.zip", inner, func(*zip.FileHeader) {}))
	f.Add(ziptest.Altered(f, "zip64", "x", func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 }))
	f.Add(ziptest.Altered(f, "link", "x", func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }))

	limits := handin.Limits{Bytes: 1 << 16, Files: 20}
	f.Fuzz(func(t *testing.T, data string) {
		files, err := handin.Upload(map[string][]byte{"in.zip": []byte(data)}, limits)
		if err != nil {
			return
		}
		kept := 0
		for _, file := range files.All {
			kept += len(file.Data)
			require.True(t, fs.ValidPath(strings.ToValidUTF8(file.Name, "?")) && file.Name != ".", file.Name)
			read, err := fs.ReadFile(files.FS(), file.Name)
			require.ErrorIs(t, err, file.Err)
			require.Equal(t, string(file.Data), string(read))
		}
		require.LessOrEqual(t, kept, limits.Bytes)
		require.LessOrEqual(t, len(files.All), limits.Files)
	})
}
