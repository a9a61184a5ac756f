package admit_test

import (
	"archive/zip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/tournaments/admit/internal/ziptest"
)

func TestTheTeamIsFoundByContent(t *testing.T) {
	a, b := robot(1), robot(2)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(a, "\n", "\r\n"))
	require.NoError(t, err)
	stripped := string(compile(t, a).Strip().Encode())
	const volk866 = "\x82\x8e\x8b\x8a"
	unflagged := func(name string, system uint16) files {
		return files{"z": ziptest.Altered(t, name, a, func(h *zip.FileHeader) { h.CreatorVersion = system << 8 })}
	}
	const dos, unix = 0, 3

	for name, c := range map[string]struct {
		files           files
		robots, ignored string
	}{
		"pasted":               {files{"source": a}, "source", ""},
		"deep":                 {files{"red/red/src/a.rw1": a}, "red/red/src/a.rw1", ""},
		"saved by Notepad":     {files{"a.rw1.txt": utf16}, "a.rw1.txt", ""},
		"litter":               {files{"a.rw1": a, "__MACOSX/a.rw1": b, "._a.rw1": b, ".git/b.rw1": b, "Thumbs.db": "", "~$a.rw1": b}, "a.rw1", ""},
		"long banner":          {files{"a.rw1": strings.Repeat("% Ёж\n", 5000) + a, "notes": "START: here"}, "a.rw1", "notes"},
		"read-me names it":     {files{"a.rw1": a, "a.rw0": stripped, "README.txt": "a.rw1\na.rw0"}, "a.rw1", "README.txt a.rw0"},
		"read-me quotes it":    {files{"a.txt": a, "README.md": b}, "a.txt", "README.md"},
		"note quotes it":       {files{"a.rw1": a, "notes.txt": "My code:\n" + a}, "a.rw1", "notes.txt"},
		"note mentions it":     {files{"a.rw1": a, "about.txt": "My robot is in\na.rw1\nGood luck"}, "a.rw1", "about.txt"},
		"names of people":      {files{"a.rw1": a, "team.txt": "Ann Smith\nBob Jones"}, "a.rw1", "team.txt"},
		"script":               {files{"a.rw1": a, "run.txt": "rw1duel a.rw1 a.rw1 -gr"}, "a.rw1", "run.txt"},
		"backups":              {files{"a.rw1": a, "a.rw1~": b, "a.bak": b}, "a.rw1", "a.bak a.rw1~"},
		"copies":               {files{"a (1).rw1": a + "% copy", "a.rw1": a, "entry.rw0": stripped}, "a.rw1", "a (1).rw1 entry.rw0"},
		"stale compiled robot": {files{"src/b.rw1": b, "bin/B.RW0": stripped}, "src/b.rw1", "bin/B.RW0"},
		"only compiled":        {files{"entry": stripped}, "entry", ""},
		"include as .txt":      {files{"a.rw1": "+X.RWI", "x.rwi.txt": a, "y.rwi": b}, "a.rw1", "y.rwi"},
		"include with main":    {files{"a.rw1": "robot \"a\"\n+b.rw1", "b.rw1": "main() { step }"}, "a.rw1", ""},
		"list":                 {files{"t/my.lst": "a\r\n..\\b.rw1\r\n", "t/a.rw1": a, "b.rw1": b, "c.rw1": b}, "t/a.rw1 b.rw1", "c.rw1"},
		"list of .txt":         {files{"team.txt": "a.rw1 b", "a.rw1.txt": a, "b.txt": b}, "a.rw1.txt b.txt", ""},
		"nested lists":         {files{"all.txt": "@part a", "part.txt": "a a", "a.rw1": a}, "a.rw1 a.rw1 a.rw1", ""},
		"list for a duel":      {files{"team.txt": "a a", "duel.txt": "@team @wolves", "a.rw1": a}, "a.rw1 a.rw1", "duel.txt"},
		"one valid list":       {files{"x.txt": "a a", "y.txt": "a c", "a.rw1": a, "c.rw1": robotBy("bob")}, "a.rw1 a.rw1", "c.rw1 y.txt"},
		"large documents":      {files{"a.rw1": a, "log.txt": strings.Repeat("x", 5<<20), "r.docx": ziptest.Deflated(t, "b.rw1", b)}, "a.rw1", "log.txt r.docx"},
		"zip in a zip":         {files{"o.zip": ziptest.Deflated(t, "i.ZIP", ziptest.Deflated(t, "a.rw1", a))}, "i.ZIP/a.rw1", ""},
		"zip beside its files": {files{"a.rw1": a, "z": ziptest.Deflated(t, "a.rw1", a)}, "a.rw1", "z/a.rw1"},
		"odd names in a zip":   {files{"z": ziptest.Deflated(t, `x\team.txt`, "a b", "/x/a.rw1", a, "../x/b.rw1", b, "x/b.rw1", b)}, "x/a.rw1 x/b.rw1", ""},
		"CP866 in a zip":       {files{"z": ziptest.Deflated(t, volk866+"/team.txt", "волк", volk866+"/"+volk866+".RW1", "+a.rwi", volk866+"/a.rwi", a)}, "ВОЛК/ВОЛК.RW1", ""},
		"CP866 that is UTF-8":  {unflagged("\xe0\xa0\xaa.rw1", dos), "рак.rw1", ""},
		"unflagged Russian":    {unflagged("рак.rw1", dos), "рак.rw1", ""},
		"unflagged Chinese":    {unflagged("砩.rw1", unix), "砩.rw1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			receipt := check(c.files)
			assert.Empty(t, receipt.Problems)
			assert.Equal(t, c.robots, robotFiles(receipt))
			assert.Equal(t, c.ignored, ignoredFiles(receipt))
		})
	}
}

func TestWhatIsNoTeamIsAProblem(t *testing.T) {
	a, b := robot(1), robot(2)
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"nothing":          {files{".DS_Store": ""}, "there is no robot, and no other file"},
		"empty":            {files{"a.rw1": ""}, "a.rw1: error: the file is empty"},
		"other archive":    {files{"a.7z": "7z\x00x"}, "there is no robot, but only a.7z (of all archives only a zip is read)"},
		"too large":        {files{"a.rw1": a + strings.Repeat(" ", 1<<20), "b.rw1": b}, "a.rw1: the file is too large for a robot"},
		"mistake":          {files{"src/a.txt": "ROBOT \"a\"\nSTART: GOTO x\nEND"}, "src/a.txt:2:13: error:"},
		"two robots":       {files{"a.rw1": a, "b.txt": b}, "it is not clear which robot is the team: a.rw1 and b.txt;"},
		"broken and old":   {files{"a.rw1": "ROBOT \"a\"\nLFET", "old/a.rw1": b}, "which robot is the team: a.rw1 and old/a.rw1;"},
		"two lists":        {files{"team.txt": "a", "old.txt": "a a", "a.rw1": a}, "it is not clear which list is the team: old.txt and team.txt;"},
		"typo":             {files{"x.txt": "a.rw1\naa.rw1", "a.rw1": a}, `x.txt:2: cannot find robot "aa.rw1"`},
		"typo, bare":       {files{"x.txt": "red\nrde\nred", "red.rw1": a}, `x.txt:2: cannot find robot "rde"`},
		"typo throughout":  {files{"team.txt": "rde\nrde", "red.rw1": a}, `team.txt:1: cannot find robot "rde"`},
		"typo, spaces":     {files{"x.txt": "my red bot.rw1\nmy rde bot.rw1", "my red bot.rw1": a}, "x.txt:2: cannot find robot"},
		"typo and old":     {files{"team.txt": "a.rw1\nb.rw1", "old.txt": "a", "a.rw1": a}, `team.txt:2: cannot find robot "b.rw1"`},
		"typo, outer list": {files{"all.txt": "@part b.rw1", "part.txt": "a", "a.rw1": a}, `all.txt:1: cannot find robot "b.rw1"`},
		"title":            {files{"x.txt": "The Reds\na.rw1\na.rw1\na.rw1", "a.rw1": a}, `x.txt:1: cannot find robot "The Reds"`},
		"empty list":       {files{"team.txt": "", "a.rw1": a}, "team.txt: the list names no robot"},
		"damaged list":     {files{"team.txt": "a.rw1\x00a.rw1", "a.rw1": a}, "team.txt: this is not a text file"},
		"damaged and old":  {files{"a.rw1": "\x00" + a, "old.rw1": b}, "which robot is the team: a.rw1 and old.rw1;"},
		"six":              {files{"x.txt": "a a a a a a", "a.rw1": a}, "6 robots are over the limit of 5"},
		"cycle":            {files{"x.txt": "a @y", "y.txt": "a @x", "a.rw1": a}, "the lists form a cycle"},
		"bundled robot":    {files{"team.txt": "a.rw1\nwalker", "a.rw1": a}, `cannot find robot "walker"`},
		"cut zip beside":   {files{"a.rw1": a, "new.zip": "PK\x03\x04"}, "new.zip: the zip is cut short"},
	} {
		t.Run(name, func(t *testing.T) {
			receipt := check(c.files)
			assert.Contains(t, problemsOf(receipt), c.want)
			assert.Empty(t, receipt.Robots)
		})
	}
}

func TestAReceiptHasTheWarnings(t *testing.T) {
	receipt := check(files{"a.rw1": "ROBOT \"a\"\nSTART: LEFT\n", "x.txt": "a", "y.txt": "b.rw1"})
	require.Len(t, receipt.Warnings, 2)
	assert.Contains(t, receipt.Warnings[0], "a.rw1:2:12: warning: the program has no END")
	assert.Equal(t, "y.txt: warning: this list has problems, so x.txt plays", receipt.Warnings[1])
}
