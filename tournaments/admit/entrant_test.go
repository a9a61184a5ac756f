package admit_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/admit/internal/ziptest"
)

func TestEachChildIsAnEntrant(t *testing.T) {
	entrants, err := admit.Entrants(files{
		"Ann.ZIP": ziptest.Deflated(t, "a.rw1", robot(1)), "bot.rw1.txt": robot(2), "j.smith/a.rw1": robot(3), "k.lee.rw1": robot(3),
		"Zoe\u0308.rw1": robot(4), "twin.rw1": robot(5), "twin/a.rw1": robot(5),
		"lib.rwi": "LEFT", "user.rw1": "ROBOT \"u\"\nSTART:\n+lib.rwi\nEND", "mine.log": "", ".git/x": "", "desktop.ini": "",
	}.fs(), func(name string) bool { return name == "mine.log" })
	require.NoError(t, err)
	receipts := newReader().Check(entrants...)

	var verdicts []string
	for _, receipt := range receipts {
		firstLine, _, _ := strings.Cut(problemsOf(receipt), "\n")
		verdicts = append(verdicts, receipt.Name+": "+robotFiles(receipt)+firstLine)
	}
	const clash = "twin: twin and twin.rw1 give the same name, twin; keep one, or rename the others"
	assert.Equal(t, []string{
		"Ann: a.rw1", "Zo\u00eb: Zo\u00eb.rw1", "bot: bot.rw1.txt", "j.smith: a.rw1", "k.lee: k.lee.rw1",
		"lib: there is no robot, but only lib.rwi (no robot of the team includes it); send a robot's source as plain text, such as robot.rw1",
		clash, clash, `user: user.rw1:3:1: error: cannot include "lib.rwi": there is no such file in the robot's folder`,
	}, verdicts)
	assert.Equal(t, [][]string{{"j.smith", "k.lee"}}, admit.SameBytecode(receipts))

	for i, entry := range newReader().Enter(entrants...) {
		assert.Equal(t, receipts[i], entry.Receipt())
		assert.Len(t, entry.Team.Robots, len(receipts[i].Robots))
	}
}

func TestZipsThatAreRefused(t *testing.T) {
	a := robot(1)
	whole := ziptest.Deflated(t, "a.rw1", a)
	altered := func(alter func(*zip.FileHeader)) string { return ziptest.Altered(t, "a.rw1", a, alter) }
	nested := whole
	for range 3 {
		nested = ziptest.Deflated(t, "z.zip", nested)
	}
	var longDirectory []string
	for i := range 5000 {
		longDirectory = append(longDirectory, fmt.Sprintf(".git/%0900d/", i), "")
	}

	for data, want := range map[string]string{
		whole[:len(whole)-10]: "z.zip: the zip is cut short or damaged",
		"<html>Sign in":       "z.zip: this is not a zip",
		nested:                "zips are nested over the limit of 3 deep",

		altered(func(h *zip.FileHeader) { h.Flags |= 1 }):                     "a.rw1: it is encrypted",
		altered(func(h *zip.FileHeader) { h.Method = 14 }):                    "a.rw1: it is compressed by method 14",
		altered(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }):        "a.rw1: it is a link",
		altered(func(h *zip.FileHeader) { h.CRC32++ }):                        "a.rw1: its data in the zip is damaged",
		altered(func(h *zip.FileHeader) { h.UncompressedSize64-- }):           "is not of the stated size",
		altered(func(h *zip.FileHeader) { h.UncompressedSize64++ }):           "is not of the stated size",
		altered(func(h *zip.FileHeader) { h.UncompressedSize64 = 1<<64 - 1 }): "over the quota of 67108864 bytes once unpacked (max bytes)",
		altered(func(h *zip.FileHeader) { h.CompressedSize64 = 1000 }):        "its files overlap",

		ziptest.Deflated(t, "a.rw1", a, "./a.rw1", robot(2)):  `the zip holds two different files named "a.rw1"`,
		ziptest.Deflated(t, "a", a, "a/b", a):                 `two different things are named "a"`,
		ziptest.Deflated(t, strings.Repeat("a/", 999)+"a", a): "a name in the zip is over the limit",
		ziptest.Deflated(t, longDirectory...):                 "over the quota of 500 files once unpacked (max files)",
	} {
		assert.Contains(t, problemsOf(check(files{"z.zip": data})), want)
	}
}

func TestNoDamageToAZipChangesTheTeam(t *testing.T) {
	whole := ziptest.Deflated(t, "x.txt", "a b a", "a.rw1", robot(1), "b.rw1", robot(2))
	want := newReader().Enter(files{"z.zip": whole}.upload())[0].Team
	require.Len(t, want.Robots, 3)
	for at := range len(whole) {
		assert.NotEmpty(t, check(files{"z.zip": whole[:at]}).Problems, "cut at %d", at)

		flipped := []byte(whole)
		flipped[at] ^= 1 << (at % 8)
		if got := newReader().Enter(files{"z.zip": string(flipped)}.upload())[0]; len(got.Problems) == 0 {
			require.Len(t, got.Team.Robots, 3, "flipped at %d", at)
			assert.Equal(t, want.Robots[1].Fingerprint(), got.Team.Robots[1].Fingerprint(), "flipped at %d", at)
		}
	}
}

// BenchmarkCheck checks 300 entrants. Half of them have the bundled champion,
// and a third have a document of 3 MiB.
func BenchmarkCheck(b *testing.B) {
	document := make([]byte, 3<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(document) // it never fails
	champion := []string{"README.txt", "My robot is champion.rw1, as you see.", "__MACOSX/._x", "x"}
	names, err := fs.Glob(robots.FS, "teams/*.rwi")
	require.NoError(b, err)
	for _, name := range append(names, "teams/champion.rw1", "teams/champion.txt") {
		data, err := fs.ReadFile(robots.FS, name)
		require.NoError(b, err)
		champion = append(champion, "team/team/"+path.Base(name), string(data))
	}
	zipped := ziptest.Deflated(b, champion...)
	kinds := []files{
		{".zip": zipped},
		{"/upload.zip": zipped, "/screen.png": string(document)},
		{".zip": ziptest.Deflated(b, append(champion, "report.pdf", string(document))...)},
		{".rw1.txt": robot(1)},
		{"/a.rw1": robot(1), "/old/a.rw1": robot(2), "/cut.zip": zipped[:1000]},
		{".zip": ziptest.Deflated(b, "a.rw1", strings.Repeat(" ", admit.DefaultBytes))},
	}
	folder := files{}.fs()
	for kind, f := range kinds {
		for suffix, file := range f.fs() {
			for i := range 300 / len(kinds) {
				folder[fmt.Sprintf("%d-%d%s", kind, i, suffix)] = file
			}
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		entrants, err := admit.Entrants(folder, nil)
		require.NoError(b, err)
		require.Len(b, newReader().Check(entrants...), 300)
	}
}
