package lang_test

import (
	"encoding/binary"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

const markedRobot = `robot "Робот" // привет, это мой первый робот 7
@far=7 // the range; tune 4..20
const low = −3, high = 0x10 // tune -5..50
const first = 1 /* tune 0..1 */, second = 2
const sum = low + high
+part.rwi
main() { print @far; print sum; print first + second; print deep; say "tune 1..2" }
`

func partFolder() fstest.MapFS {
	return fstest.MapFS{"part.rwi": {Data: []byte("\nconst deep = 7 // TUNE 7…9\n")}}
}

func templateOf(t *testing.T, source string, options lang.Options) (*lang.Template, lang.Diagnostics) {
	t.Helper()
	template, warnings, err := lang.NewTemplate("a.rw1", []byte(source), options)
	require.NoError(t, err)
	return template, warnings
}

func TestATemplateListsItsSettingsAndMarks(t *testing.T) {
	template, warnings := templateOf(t, markedRobot, lang.Options{Folder: partFolder(), Defines: map[string]string{"second": "5"}})
	assert.Empty(t, warnings)
	assert.Equal(t, []lang.Setting{
		{Name: "far", File: "a.rw1", Line: 2, IsNumber: true, Value: 7, Known: true, Marked: true, Low: 4, High: 20},
		{Name: "low", File: "a.rw1", Line: 3, IsNumber: true, Value: -3, Known: true, Marked: true, Low: -5, High: 50},
		{Name: "high", File: "a.rw1", Line: 3, IsNumber: true, Value: 16, Known: true, Marked: true, Low: -5, High: 50},
		{Name: "first", File: "a.rw1", Line: 4, IsNumber: true, Value: 1, Known: true, Marked: true, Low: 0, High: 1},
		{Name: "second", File: "a.rw1", Line: 4, IsNumber: true, Value: 5, Known: true},
		{Name: "sum", File: "a.rw1", Line: 5, Value: 13, Known: true},
		{Name: "deep", File: "part.rwi", Line: 2, IsNumber: true, Value: 7, Known: true, Marked: true, Low: 7, High: 9},
	}, template.Settings())
}

func TestATemplateOf199HasMarksAndMacrosFromDefines(t *testing.T) {
	source := "ROBOT \"a\"\n@side=RIGHT % tune 0..3\nSTART:\nACT @side\nPRINT @given\nEND\n"
	template, _ := templateOf(t, source, lang.Options{Defines: map[string]string{"given": "4", "spare": "1"}})
	assert.Equal(t, []lang.Setting{
		{Name: "side", File: "a.rw1", Line: 2, Marked: true, High: 3},
		{Name: "given", Value: 4, Known: true},
	}, template.Settings())
}

func TestAMarkThatCannotBeFollowedIsReported(t *testing.T) {
	for line, want := range map[string]string{
		"const a = 1 // tune 4-20":                  "a.rw1:2:16: warning: this is not a mark",
		"const a = 1 // tune=0..1.5":                "a.rw1:2:16: warning: this is not a mark",
		"// const a = 1 // tune 9..2":               "a.rw1:2:19: warning: nothing on this line can be tuned",
		"// tune 1..2":                              "a.rw1:2:4: warning: nothing on this line can be tuned",
		"f() { const b = 1; print b } // tune 1..2": "a.rw1:2:33: warning: nothing on this line can be tuned",
		"@m(1)=@1 // tune 1..2":                     "a.rw1:2:13: warning: nothing on this line can be tuned",
		"const a = 1 // tune 9..2":                  "a.rw1:2:16: error: the range is empty",
		"const a = 1 // tune 0..32768":              "a.rw1:2:16: error: the range is outside the limit",
		"const a = 1 // tune -99999999999..0":       "a.rw1:2:16: error: the range is outside the limit",
	} {
		_, warnings, err := lang.NewTemplate("a.rw1", []byte("robot \"a\"\n"+line+"\nmain() { step }"), lang.Options{})
		if err == nil {
			err = warnings
		}
		assert.ErrorContains(t, err, want)
	}
}

func TestATemplateCompilesAsDefinesDoAndReadsNothingMore(t *testing.T) {
	folder := partFolder()
	want, _, err := lang.Compile("a.rw1", []byte(markedRobot), lang.Options{Folder: folder, Defines: map[string]string{"far": "-2", "deep": "8", "low": "1"}})
	require.NoError(t, err)
	template, _ := templateOf(t, markedRobot, lang.Options{Folder: folder, Defines: map[string]string{"@far": "9", "low": "1"}})
	clear(folder)

	var compilers sync.WaitGroup
	for range 4 {
		compilers.Go(func() {
			got, err := template.Compile(map[string]int{"far": -2, "deep": 8})
			if assert.NoError(t, err) {
				assert.Equal(t, want.Encode(), got.Encode())
			}
		})
	}
	compilers.Wait()
}

func TestRewritingChangesOnlyTheNumbersHoweverTheFileIsSaved(t *testing.T) {
	asUTF16 := func(order binary.AppendByteOrder, mark string) func(string) []byte {
		return func(text string) (data []byte) {
			for _, unit := range utf16.Encode([]rune(mark + strings.Replace(text, "привет", "привет 😀", 1))) {
				data = order.AppendUint16(data, unit)
			}
			return data
		}
	}
	inCodePage := func(page *charmap.Charmap) func(string) []byte {
		return func(text string) []byte {
			data, err := page.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "−", "-")))
			require.NoError(t, err)
			return append(data, "\x1a\xff 7"...)
		}
	}
	withLineEnds := func(mark, end string) func(string) []byte {
		return func(text string) []byte { return []byte(mark + strings.ReplaceAll(text, "\n", end)) }
	}
	rewritten := strings.NewReplacer("@far=7", "@far=-12", "−3", "4", "second = 2", "second = 200").Replace(markedRobot)
	for name, save := range map[string]func(string) []byte{
		"plain": withLineEnds("", "\n"), "Notepad": withLineEnds("\uFEFF", "\r\n"), "old Mac": withLineEnds("", "\r"),
		"converted twice": withLineEnds("", "\r\r\n"), "line separators": withLineEnds("", "\u2028"),
		"UTF-16LE": asUTF16(binary.LittleEndian, "\uFEFF"), "UTF-16BE without a mark": asUTF16(binary.BigEndian, ""),
		"CP866": inCodePage(charmap.CodePage866), "Windows-1251": inCodePage(charmap.Windows1251),
	} {
		t.Run(name, func(t *testing.T) {
			template, _ := templateOf(t, string(save(markedRobot)), lang.Options{Folder: partFolder()})
			got, err := template.Rewrite("a.rw1", save(markedRobot), map[string]int{"far": -12, "low": 4, "high": 16, "second": 200, "deep": 9})
			require.NoError(t, err)
			assert.Equal(t, save(rewritten), got)
		})
	}
}

func TestRewritingRefusesAChangedFileAndAnExpression(t *testing.T) {
	template, _ := templateOf(t, markedRobot, lang.Options{Folder: partFolder()})
	_, err := template.Rewrite("a.rw1", []byte("\n"+markedRobot), map[string]int{"far": 1})
	require.ErrorContains(t, err, "has changed")
	_, err = template.Rewrite("a.rw1", []byte(markedRobot), map[string]int{"sum": 1})
	require.ErrorContains(t, err, "sum on line 5 is not written as a number")
}

func TestUseDefineNamesTheDefinesThatARobotHasAlsoFromABatch(t *testing.T) {
	var used []string
	options := lang.Options{
		Defines:   map[string]string{"constant": "1", "@macro": "2", "undeclared": "3", "local": "4", "variable": "5", "absent": "6"},
		UseDefine: func(name string) { used = append(used, name) },
	}
	source := []byte("robot \"a\"\nconst constant = 0\n@macro=0\nmain() { const local = 0; variable = local + @undeclared; print variable }")
	var batch lang.Batch
	var programs []*vm.Program
	for _, compile := range []func(string, []byte, lang.Options) (*vm.Program, lang.Diagnostics, error){lang.Compile, batch.Compile, batch.Compile} {
		used = nil
		program, _, err := compile("a", source, options)
		require.NoError(t, err)
		programs = append(programs, program)
		assert.Equal(t, []string{"constant", "macro", "undeclared"}, used)
	}
	assert.Same(t, &programs[1].Bytecode().Code[0], &programs[2].Bytecode().Code[0], "the last came from the batch's record")
}
