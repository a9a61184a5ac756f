//go:build unix

package teamzip

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// robot returns a source that has some lines before its commands.
func robot(lines string) string {
	return "ROBOT \"Bot\"\nAUTHOR \"Ann\"\n" + lines + "\nSTART:\nSTEP\nEND\n"
}

// workIn makes a folder of some files the current one.
func workIn(t *testing.T, texts map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range texts {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func newFinder() entries.Finder {
	return entries.Finder{
		Console: &cli.Console{Err: io.Discard}, Disk: &files.Disk{},
		Reader: &admit.Reader{Loader: &load.Loader{}, Deathmatch: true},
	}
}

func mustMake(t *testing.T, arg string) []byte {
	t.Helper()
	data, err := Make(newFinder(), arg)
	require.NoError(t, err)
	return data
}

func refusalOf(t *testing.T, arg string) string {
	t.Helper()
	_, err := Make(newFinder(), arg)
	require.Error(t, err)
	return err.Error()
}

func namesIn(t *testing.T, data []byte) (names []string) {
	t.Helper()
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	for _, file := range packed.File {
		names = append(names, file.Name)
	}
	return names
}

// entered returns what a contest server makes of a zip.
func entered(data []byte) *admit.Entry {
	return newFinder().Reader.Enter(admit.Upload("ann", map[string][]byte{"team.zip": data}))[0]
}

func bytecodeOf(t *testing.T, entry *admit.Entry) (fingerprints []string) {
	t.Helper()
	require.Empty(t, entry.Problems)
	require.NotEmpty(t, entry.Team.Robots)
	for _, program := range entry.Team.Robots {
		fingerprints = append(fingerprints, fmt.Sprintf("%x", program.Fingerprint()))
	}
	return fingerprints
}

// played returns the team that 'rw1tour run' would play.
func played(t *testing.T, arg string) *admit.Entry {
	t.Helper()
	finder := newFinder()
	found, err := finder.Find([]string{arg})
	require.NoError(t, err)
	finder.Reader.Admit(found)
	return found[0]
}

func TestATeamIsSentWithOnlyItsFilesAndPlaysTheSame(t *testing.T) {
	const inCP866 = "my/\xa1\xae\xa9/\xa1\xae\xe2.rw1"
	old, _, err := lang.Compile("old.rw1", []byte(robot("")), lang.Options{})
	require.NoError(t, err)
	workIn(t, map[string]string{
		"my/bot.rw1":           robot("+rw1_std.rwi\n+LIB\\First.rwi"),
		"my/lib/first.rwi":     "+SECOND.rwi\n",
		"my/lib/second.rwi":    "% nothing\n",
		"my/lib/unused.rwi":    "% nothing\n",
		"my/scouts/scout.rw1":  robot("+own.rwi"),
		"my/scouts/own.rwi":    "% nothing\n",
		"my/scouts/pair.txt":   "scout\nscout\n",
		"my/old.rw0":           string(old.Encode()),
		"my/old.rw1":           "ROBOT \"New\"\nAUTHOR \"Ann\"\nSTART:\nLEFT\nEND\n",
		"my/mine.txt":          "-dm\nBOT\n@Scouts/pair\nold.rw0\n",
		"my/five.lst":          "old\nold\n",
		"my/russian.txt":       "бой/бот.rw1\n",
		"my/private-notes.txt": "not for the organiser\n",
		inCP866:                robot(""),
	})
	bot := []string{"bot.rw1", "lib/first.rwi", "lib/second.rwi"}
	mine := []string{"bot.rw1", "lib/first.rwi", "lib/second.rwi", "mine.txt", "old.rw0", "scouts/own.rwi", "scouts/pair.txt", "scouts/scout.rw1"}
	for arg, want := range map[string][]string{
		"my/bot.rw1":     bot,
		"my/Bot":         bot,
		"my/old.rw0":     {"old.rw0"},
		"my/old":         {"old.rw1"},
		"my/mine.txt":    mine,
		"my/mine":        mine,
		"@my/five.lst":   {"five.lst", "old.rw1"},
		"my/russian.txt": {"russian.txt", inCP866[len("my/"):]},
		"champion":       {"champion-fight.rwi", "champion-walk.rwi", "champion.rw1", "champion.txt", "stride.rwi"},
		"walker":         {"walker.rw1"},
	} {
		t.Run(arg, func(t *testing.T) {
			data := mustMake(t, arg)
			assert.Equal(t, want, namesIn(t, data))
			assert.Equal(t, bytecodeOf(t, played(t, arg)), bytecodeOf(t, entered(data)))
		})
	}
}

func TestATeamWithProblemsIsSentForItsReceipt(t *testing.T) {
	workIn(t, map[string]string{
		"mine.txt": "bot.rw1\nbto.rw1\n", "bot.rw1": robot("+lib.rwi"), "lib.rwi": "\nno such command\n", "other.rw1": robot(""),
	})
	data := mustMake(t, "mine.txt")
	assert.Equal(t, []string{"bot.rw1", "lib.rwi", "mine.txt"}, namesIn(t, data))
	problems := fmt.Sprint(entered(data).Receipt().Problems)
	assert.Contains(t, problems, `mine.txt:2: cannot find robot "bto.rw1"`)
	assert.Contains(t, problems, "lib.rwi:2:")
}

func TestAListThatAContestWouldMisreadIsNotSent(t *testing.T) {
	workIn(t, map[string]string{
		"bot.rw1": robot(""), "typo.txt": "bot\nbto\n", "readme.txt": "bot\nbot\n", "outer.txt": "@inner\nbto\nbto\n", "inner.txt": "bot\n",
	})
	assert.Contains(t, refusalOf(t, "typo.txt"), `typo.txt:2: cannot find robot "bto"`)
	assert.Contains(t, refusalOf(t, "outer.txt"), "outer.txt was not sent")
	assert.Contains(t, refusalOf(t, "readme.txt"), "name it team.txt")
}

func TestAnArgumentMustNameOneTeam(t *testing.T) {
	workIn(t, map[string]string{"a.rw1": robot(""), "b.rw1": robot("")})
	assert.Contains(t, refusalOf(t, "*.rw1"), "names 2 teams")
	assert.Contains(t, refusalOf(t, "nobody"), `cannot find robot "nobody"`)
	assert.Equal(t, "lost.zip: no such file or directory", refusalOf(t, "lost.zip"))
}

func TestAFolderIsSentWholeButForLitter(t *testing.T) {
	workIn(t, map[string]string{
		"my/bot.rw1": robot(""), "my/doc/README.txt": "Hello\n", "my/\xa1\xae\xa9/note": "",
		"my/.git/config": "", "my/doc/Thumbs.db": "", "my/doc/.env": "", "my/__MACOSX/bot.rw1": "",
	})
	require.NoError(t, os.Symlink("bot.rw1", "my/copy.rw1"))
	data := mustMake(t, "my")
	assert.Equal(t, []string{"bot.rw1", "copy.rw1", "doc/README.txt", "\xa1\xae\xa9/note"}, namesIn(t, data))
	assert.Equal(t, bytecodeOf(t, played(t, "my/bot.rw1")), bytecodeOf(t, entered(data)))
}

func TestNothingOutsideTheFolderIsSent(t *testing.T) {
	workIn(t, map[string]string{"secret.rwi": "% secret\n", "my/bot.rw1": robot("+lib.rwi\n+../secret.rwi")})
	require.NoError(t, os.Symlink("../secret.rwi", "my/lib.rwi"))
	require.NoError(t, os.Symlink("../secret.rwi", "my/link.rw1"))
	assert.Equal(t, "my: lib.rwi: a link on its path leads outside the folder", refusalOf(t, "my"))
	assert.Contains(t, refusalOf(t, "my/link.rw1"), "leads outside the folder")
	assert.Equal(t, []string{"bot.rw1"}, namesIn(t, mustMake(t, "my/bot.rw1")))
}

func TestOnlyPlainFilesAreSent(t *testing.T) {
	workIn(t, map[string]string{"looped/bot.rw1": robot(""), "piped/bot.rw1": robot("")})
	require.NoError(t, os.Symlink(".", "looped/again"))
	require.NoError(t, syscall.Mkfifo("piped/pipe.zip", 0o644))
	for _, arg := range []string{"looped", "piped", "piped/pipe.zip"} {
		assert.Contains(t, refusalOf(t, arg), "not a plain file", arg)
	}
}

func TestTheSameFilesGiveTheSameBytes(t *testing.T) {
	workIn(t, map[string]string{"my/bot.rw1": robot("+lib.rwi"), "my/lib.rwi": "% nothing\n"})
	first := mustMake(t, "my")
	require.NoError(t, os.Chtimes("my/bot.rw1", time.Time{}, time.Unix(1e9, 0)))
	require.NoError(t, os.Chmod("my/lib.rwi", 0o700))
	assert.Equal(t, first, mustMake(t, "my"))
	assert.Equal(t, first, mustMake(t, "my/bot.rw1"))
}

func TestAZipIsSentAsItIs(t *testing.T) {
	workIn(t, map[string]string{"broken.ZIP": "PK and no more"})
	assert.Equal(t, "PK and no more", string(mustMake(t, "broken.ZIP")))
}

func TestTheQuotaOfFilesIsThatOfAContest(t *testing.T) {
	texts := map[string]string{"my/bot.rw1": robot(""), "my/.litter": ""}
	for i := range admit.DefaultFiles - 2 {
		texts[fmt.Sprint("my/empty", i)] = ""
	}
	workIn(t, texts)
	assert.Equal(t, admit.DefaultFiles, entered(mustMake(t, "my")).Receipt().Usage.Files)
	require.NoError(t, os.WriteFile("my/last", nil, 0o644))
	assert.Contains(t, refusalOf(t, "my"), "quota of 500 files")
}

func TestTooManyBytesAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	_, err := writer.CreateRaw(&zip.FileHeader{Name: "huge", Method: zip.Deflate, UncompressedSize64: admit.DefaultBytes})
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	workIn(t, map[string]string{"bomb.zip": bomb.String(), "my/huge.zip": "", "my/huge.rw1": ""})
	require.NoError(t, os.Truncate("my/huge.zip", admit.DefaultBytes+1))
	require.NoError(t, os.Truncate("my/huge.rw1", admit.DefaultBytes+1))
	for _, arg := range []string{"bomb.zip", "my", "my/huge.zip", "my/huge.rw1"} {
		assert.Contains(t, refusalOf(t, arg), "quota of 64 MiB", arg)
	}
}
