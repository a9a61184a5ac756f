package load_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/robots/load"
)

func TestListsAsPeopleSaveThem(t *testing.T) {
	team := files{
		"a.rw1": robot, "B.RW1": robot, "my bots/big one.rw1": robot, "роботы/волк.rw1": robot,
		"c#.rw1": robot, "a - copy.rw1": robot, "бои\u0306.rw1": robot, "my bots/more.txt": "big one",
	}
	russianIn := func(e encoding.Encoding) string {
		encoded, err := e.NewEncoder().String("% Команда волков\r\nРОБОТЫ\\ВОЛК.RW1\r\n")
		require.NoError(t, err)
		return encoded
	}
	for text, want := range map[string]string{
		"a.rw1\r\nb.rw1\r\n\x1a":                "a.rw1|B.RW1",
		"\ufeff\tA\r\r\u00a0b\u00a0":            "a.rw1|B.RW1",
		"a b -3/4 -GR −dm -s5 % note":           "a.rw1|B.RW1|{3 4}|--groups|--deathmatch",
		`My Bots\Big One.rw1 a`:                 "my bots/big one.rw1|a.rw1",
		`“my bots/big one” 'a' "B"`:             "my bots/big one.rw1|a.rw1|B.RW1",
		`–team "Red Fox" --team=«x y»`:          "--team=Red Fox|--team=x y",
		"--seed 5 a --log b --json -gr a":       "--seed=5|a.rw1|--log|B.RW1|--json|--groups|a.rw1",
		"@my bots\\MORE\n@\"my bots/more.txt\"": "my bots/big one.rw1|my bots/big one.rw1",
		"c#.rw1 # note\na - copy.rw1\nбой":      "c#.rw1|a - copy.rw1|бои\u0306.rw1",
		"a.rw1%note b\n-gr#note":                "a.rw1|--groups",
		`MY BOTS\..\a`:                          "a.rw1",
		"% nothing":                             "list.txt:1: warning: the list names no robot or option",
		"A.RW0":                                 "list.txt:1: notice: there is no A.RW0, so its source a.rw1 plays|a.rw1",
		russianIn(charmap.CodePage866):          "роботы/волк.rw1",
		russianIn(charmap.Windows1251):          "роботы/волк.rw1",
		russianIn(charmap.KOI8R):                "роботы/волк.rw1",
		russianIn(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)): "роботы/волк.rw1",
	} {
		got, err := readList(team.with("list.txt", text).folder().File("list.txt"))
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, got, "%q", text)
	}
}

func TestAmbiguousCaseIsNamed(t *testing.T) {
	_, err := readList(files{"ab.rw1": robot, "AB.rw1": robot, "list.txt": "Ab"}.folder().File("list.txt"))
	assert.ErrorContains(t, err, `list.txt:1: robot "Ab": it could be "AB.rw1" or "ab.rw1"`)
}

func TestListLimits(t *testing.T) {
	team := files{"a.rw1": robot, "40.txt": ""}
	for i := range 40 {
		team[fmt.Sprint(i, ".txt")] = fmt.Sprintf("@%[1]d\n@%[1]d\n", i+1)
	}
	for text, want := range map[string]string{
		strings.Repeat("a\n", 64):           "",
		strings.Repeat("a\n", 65):           "list.txt:65: more than the limit of 64 robots",
		strings.Repeat("-gr ", 1025):        "more than the limit of 1024 options",
		"@0":                                "more than the limit of 256 lists",
		strings.Repeat("a/", 500_000) + "b": "the name is over the limit of 4096 bytes",
		"a\n@LIST":                          "list.txt:2: the lists form a cycle: list.txt -> list.txt",
		strings.Repeat("\n", 1<<20):         "",
		strings.Repeat("\n", 1<<20+1):       "over the limit of 1 MiB",
	} {
		if _, err := readList(team.with("list.txt", text).folder().File("list.txt")); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestOnlyTrustedListsLookFurther(t *testing.T) {
	team := files{"top.rw1": robot, "near.rw1": robot, "team/near.rw1": robot, "team/list.txt": "near\ntop\nwalker"}
	got, err := readList(team.trusted().File("team/list.txt"))
	require.NoError(t, err)
	assert.Equal(t, "team/near.rw1|top.rw1|(bundled)/walker.rw1", got)

	got, err = readList(team.folder().File("team/list.txt"))
	assert.Equal(t, "team/near.rw1", got)
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, `list.txt:3: cannot find robot "walker": looked beside the list (team), as a team's files must be there or below`)

	for _, name := range []string{"../top", `..\top`, "team/../../top", "/top", "@../list"} {
		_, err := readList(team.with("list.txt", name).folder().File("list.txt"))
		assert.ErrorContains(t, err, "is outside the team's folder", name)
	}
}

func TestAFileThatIsNoListGetsOneMessage(t *testing.T) {
	const source = "% walker\nROBOT \"r\"\nSTART:\n  a\n  LEFT\nEND\n"
	for name, file := range map[string]struct{ text, want string }{
		"red.rw1.txt":  {source, "red.rw1.txt: this is a robot with .txt added to its name, so it is taken for a list; rename it to red.rw1"},
		"LIB.RWI.TXT":  {"@n=1\nPRINT @n\n", "LIB.RWI.TXT: this is an include with .txt added to its name, so it is taken for a list; rename it to LIB.RWI"},
		"lane.map.txt": {"...\nstart 0 0 east\n", "lane.map.txt: this is a map with .txt added to its name, so it is taken for a list; rename it to lane.map"},
		"red.txt":      {"robot “r”\nmain() {\n}\n", "red.txt: this is a robot's source, but .txt marks a list; rename it to red.rw1"},
		"red.rw1":      {source, "red.rw1: this is a robot's source, not a list; name it without the @"},
	} {
		got, err := readList(files{name: file.text, "a.rw1": robot}.folder().File(name))
		assert.EqualError(t, err, file.want)
		assert.Empty(t, got)
	}

	team := files{"red.rw1.txt": robot, "list.txt": "RED.rw1", "a.rw1": robot, "a.rw1.txt": "a a"}.folder()
	_, err := readList(team.File("list.txt"))
	assert.EqualError(t, err, `list.txt:1: cannot find robot "RED.rw1": it was saved as red.rw1.txt; rename it without the last .txt`)
	got, err := readList(team.File("a.rw1.txt"))
	require.NoError(t, err, "a real list is read, whatever its name")
	assert.Equal(t, "a.rw1|a.rw1", got)
}

func readArguments(folder *load.Folder, line string) (string, error) {
	t := newTranscript()
	return t.of(t.Arguments(load.CommandLine{
		Args: strings.Fields(line), Folder: folder,
		TakesValue: func(option, _ string) (bool, error) {
			if option == "bogus" {
				return false, errors.New("no such option")
			}
			return option == "team", nil
		},
		Expand: func(arg string) []string { return strings.Split(arg, ",") },
	}))
}

func TestArguments(t *testing.T) {
	folder := files{
		"a.rw1": robot, "a.txt": "a a", "pair.txt": "a\n--team a", "bot.txt": robot, "red.rw1.txt": robot, "-odd.rw1": robot, "old.lst": "a",
	}.trusted()
	for line, want := range map[string]string{
		"pair.txt -gr":        "a.rw1|--team=a|--groups",
		"PAIR":                "a.rw1|--team=a",
		"a":                   "a.rw1",
		"a.txt @a":            "a.rw1|a.rw1|a.rw1|a.rw1",
		"@old.lst":            "a.rw1",
		"bot.txt red.rw1.txt": "bot.txt|red.rw1.txt",
		"--team a,a a,@a":     "--team=a,a|a.rw1|a.rw1|a.rw1",
		"--log pair -- -odd":  "--log|a.rw1|--team=a|-odd.rw1",
		"hornets":             strings.Repeat("|(bundled)/teams/hornet.rw1", 5)[1:],
	} {
		got, err := readArguments(folder, line)
		require.NoError(t, err, line)
		assert.Equal(t, want, got, line)
	}
	for line, want := range map[string]string{
		"missing.txt": `cannot find list "missing.txt": looked in the current folder and among the bundled ones`,
		"missing":     `cannot find robot "missing": looked in the current folder and among the bundled ones`,
		"red.rw1":     `cannot find robot "red.rw1": it was saved as red.rw1.txt; rename it without the last .txt`,
		"a --team":    "--team needs a value",
		"a --bogus":   "no such option",
	} {
		_, err := readArguments(folder, line)
		assert.EqualError(t, err, want)
	}
}

func FuzzList(f *testing.F) {
	f.Add("a -3/4 -gr\n@more % note\n“b c” --team=x\n")
	f.Add("\xff\xfea\x00\r\x00\n\x00")
	f.Add("-- -x @\"\" --team")
	f.Fuzz(func(t *testing.T, text string) {
		team := files{"a.rw1": robot, "b c.rw1": robot, "more.txt": "a\n@list", "list.txt": text}
		folder := team.folder()
		var loader load.Loader
		items, _ := loader.List(folder.File("list.txt"))
		for _, item := range items {
			if item.Supplies != nil {
				require.NoError(t, item.Supplies.Validate())
			}
			if item.Robot == nil {
				continue
			}
			require.Same(t, folder, item.Robot.Folder)
			require.Contains(t, team, item.Robot.Name)
			if _, err := loader.Robot(*item.Robot); path.Ext(item.Robot.Name) == ".rw1" {
				require.NoError(t, err)
			}
		}
	})
}
