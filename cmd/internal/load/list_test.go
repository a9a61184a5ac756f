package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/cmd/internal/load"
)

const robot = "ROBOT \"r\"\nSTART: LEFT\nEND\n"

func write(t testing.TB, folder string, contents map[string]string) {
	for name, text := range contents {
		path := filepath.Join(folder, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

func testFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	flags.Bool(load.OptionGroups, false, "")
	flags.Bool(load.OptionDeathmatch, false, "")
	flags.String("team", "", "")
	return flags
}

// spread returns what a list says, with "|" between its items and notices.
func spread(list load.File) (string, error) {
	var said []string
	loader := load.Loader{Warn: func(message string) { said = append(said, message) }}
	items, err := loader.SpreadList(list, testFlags())
	for _, item := range items {
		switch {
		case item.Robot != nil:
			said = append(said, filepath.ToSlash(item.Robot.String()))
		case item.Supplies != nil:
			said = append(said, fmt.Sprint(*item.Supplies))
		default:
			said = append(said, item.Option+"="+item.Value)
		}
	}
	return strings.Join(said, "|"), err
}

func encode(t *testing.T, e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", map[string]string{
		"a.rw1": robot, "B.RW1": robot, "my bots/big one.rw1": robot, "роботы/волк.rw1": robot,
		"c#.rw1": robot, "a - copy.rw1": robot, "бои\u0306.rw1": robot, "my bots/more.txt": "big one",
	})
	const russian = "% Команда волков\r\nРОБОТЫ\\ВОЛК.RW1\r\n"
	for text, want := range map[string]string{
		"a.rw1\r\nb.rw1\r\n\x1a":                "a.rw1|B.RW1",
		"\ufeff\tA\r\r\u00a0b\u00a0":            "a.rw1|B.RW1",
		"a b -3/4 -GR −dm -s5 % note":           "a.rw1|B.RW1|{3 4}|groups=true|deathmatch=true",
		`My Bots\Big One.rw1 a`:                 "my bots/big one.rw1|a.rw1",
		`“my bots/big one” 'a' "B"`:             "my bots/big one.rw1|a.rw1|B.RW1",
		`–team "Red Fox" --team=«x y»`:          "team=Red Fox|team=x y",
		"@my bots\\MORE\n@\"my bots/more.txt\"": "my bots/big one.rw1|my bots/big one.rw1",
		"c#.rw1 # note\na - copy.rw1\nбой":      "c#.rw1|a - copy.rw1|бои\u0306.rw1",
		"a.rw1%note b\n-gr#note":                "a.rw1|groups=true",
		"% nothing":                             "list.txt:1: warning: the list names no robot or option",
		"A.RW0":                                 "list.txt:1: notice: there is no A.RW0, so its source a.rw1 plays|a.rw1",
		encode(t, charmap.CodePage866, russian): "роботы/волк.rw1",
		encode(t, charmap.Windows1251, russian): "роботы/волк.rw1",
		encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), russian): "роботы/волк.rw1",
	} {
		write(t, ".", map[string]string{"list.txt": text})
		got, err := spread(load.DiskFile("list.txt"))
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, got, "%q", text)
	}
}

func TestAmbiguousCaseIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", map[string]string{"ab.rw1": robot, "AB.rw1": robot, "list.txt": "Ab"})
	if entries, _ := os.ReadDir("."); len(entries) < 3 {
		t.Skip("this file system ignores letter case")
	}
	_, err := spread(load.DiskFile("list.txt"))
	assert.ErrorContains(t, err, `it could be "AB.rw1" or "ab.rw1"`)
}

func TestListLimits(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", map[string]string{"a.rw1": robot, "40.txt": ""})
	for i := range 40 {
		write(t, ".", map[string]string{fmt.Sprint(i, ".txt"): fmt.Sprintf("@%[1]d\n@%[1]d\n", i+1)})
	}
	for text, want := range map[string]string{
		strings.Repeat("a\n", 64):     "",
		strings.Repeat("a\n", 65):     "list.txt:65: more than the limit of 64 robots",
		strings.Repeat("-gr ", 1025):  "more than the limit of 1024 options",
		"@0":                          "more than the limit of 256 lists",
		strings.Repeat("\n", 1<<20):   "",
		strings.Repeat("\n", 1<<20+1): "over the limit of 1 MiB",
	} {
		write(t, ".", map[string]string{"list.txt": text})
		if _, err := spread(load.DiskFile("list.txt")); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestATeamCannotLeaveItsFolder(t *testing.T) {
	outside := t.TempDir()
	t.Chdir(outside)
	write(t, ".", map[string]string{"secret.rw1": "SECRET", "secret.rwi": "SECRET", "team/sub/ok.rw1": robot})
	for link, target := range map[string]string{"link.rw1": "../secret.rw1", "up": "..", "sub/link.rwi": "../../secret.rwi"} {
		if err := os.Symlink(target, filepath.Join("team", link)); err != nil {
			t.Skip("no symbolic links:", err)
		}
	}
	list := load.ConfinedFile("team", "team.txt")
	for _, name := range []string{
		"secret", "../secret", `..\secret`, "sub/../../secret", filepath.Join(outside, "secret"),
		"link", "LINK", "up/secret", "UP/SECRET", "@../secret.rw1", "@link.rw1", "walker",
	} {
		write(t, "team", map[string]string{"team.txt": name})
		got, err := spread(list)
		require.Error(t, err, name)
		assert.Empty(t, got, name)
		assert.NotContains(t, strings.ReplaceAll(err.Error(), name, ""), "SECRET")
	}

	for _, include := range []string{"link.rwi", "../../secret.rwi"} {
		write(t, "team", map[string]string{"sub/thief.rw1": "+" + include + "\n" + robot})
		_, err := new(load.Loader).Robot(load.ConfinedFile("team", "sub/thief.rw1"))
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "SECRET")
	}

	write(t, "team", map[string]string{"team.txt": `SUB\..\sub\OK`})
	got, err := spread(list)
	require.NoError(t, err)
	assert.Equal(t, "team/sub/ok.rw1", got)
}

func FuzzList(f *testing.F) {
	f.Add("a -3/4 -gr\n@more % note\n“b c” --team=x\n")
	f.Add("\xff\xfea\x00\r\x00\n\x00")
	f.Add("-- -x @\"\" --team")
	folder := f.TempDir()
	write(f, folder, map[string]string{"a.rw1": robot, "b c.rw1": robot, "more.txt": "a\n@list"})
	f.Fuzz(func(t *testing.T, text string) {
		write(t, folder, map[string]string{"list.txt": text})
		var loader load.Loader
		items, _ := loader.SpreadList(load.ConfinedFile(folder, "list.txt"), testFlags())
		for _, item := range items {
			if item.Supplies != nil {
				require.NoError(t, item.Supplies.Validate())
			}
			if item.Robot == nil {
				continue
			}
			require.True(t, strings.HasPrefix(item.Robot.String(), folder))
			if _, err := loader.Robot(*item.Robot); filepath.Ext(item.Robot.Base()) == ".rw1" {
				require.NoError(t, err)
			}
		}
	})
}
