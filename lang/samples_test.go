package lang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
)

func eachSample(t *testing.T, folder string, test func(t *testing.T, source string)) {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.rw1"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			test(t, string(source))
		})
	}
}

// A note is a comment such as "% error: text", which says what its line does.
type note struct {
	line int
	text string
}

func notes(source, kind string) (found []note) {
	opening := regexp.MustCompile(`(?:%|//) (error|warning|prints|says|sends|faults|past): `)
	for i, line := range strings.Split(source, "\n") {
		texts := opening.Split(line, -1)
		for j, match := range opening.FindAllStringSubmatch(line, -1) {
			if match[1] == kind {
				found = append(found, note{i + 1, strings.TrimSpace(texts[j+1])})
			}
		}
	}
	return found
}

func textsOf(notes []note) (texts []string) {
	for _, n := range notes {
		texts = append(texts, n.text)
	}
	return texts
}

func assertDiagnostics(t *testing.T, want []note, got lang.Diagnostics) {
	require.Equal(t, len(want), len(got), got.Error())
	for i, d := range got {
		assert.Equal(t, want[i].line, d.Line, d.String())
		assert.Contains(t, d.Message+"\n"+d.Hint, want[i].text, "line %d", d.Line)
	}
}

func failure(t *testing.T, source string, options lang.Options) (diagnostics lang.Diagnostics) {
	program, warnings, err := lang.Compile("robot.rw1", []byte(source), options)
	require.ErrorAs(t, err, &diagnostics)
	assert.Nil(t, program)
	assert.Empty(t, warnings)
	return diagnostics
}

func TestErrors(t *testing.T) {
	eachSample(t, "errors", func(t *testing.T, source string) {
		assertDiagnostics(t, notes(source, "error"), failure(t, source, lang.Options{}))
	})
}

func TestWarnings(t *testing.T) {
	eachSample(t, "warnings", func(t *testing.T, source string) {
		want := notes(source, "warning")
		_, warnings, err := lang.Compile("robot.rw1", []byte(source), lang.Options{})
		require.NoError(t, err)
		assertDiagnostics(t, want, warnings)
		if len(want) > 0 {
			strict := failure(t, source, lang.Options{Strict: true})
			assertDiagnostics(t, want, strict)
			assert.True(t, warnings[0].Warning)
			assert.False(t, strict[0].Warning)
		}
	})
}

func TestPrograms(t *testing.T) {
	eachSample(t, "programs", func(t *testing.T, source string) {
		got := run(t, compile(t, source), nil)
		var faults []string
		for _, n := range notes(source, "faults") {
			faults = append(faults, fmt.Sprintf("%d: %s", n.line, n.text))
		}
		assert.Equal(t, "["+strings.Join(textsOf(notes(source, "prints")), " ")+"]", fmt.Sprint(got.printed))
		assert.Equal(t, textsOf(notes(source, "says")), got.said)
		assert.Equal(t, textsOf(notes(source, "sends")), got.sent)
		assert.Equal(t, faults, got.faults)
	})
}

// repeated replaces <<n|text>> by n+extra copies of the text, with # counting them.
func repeated(source string, extra int) string {
	repeat := regexp.MustCompile(`(?s)<<(\d+)\|(.*?)>>`)
	return repeat.ReplaceAllStringFunc(source, func(match string) string {
		parts := repeat.FindStringSubmatch(match)
		count, _ := strconv.Atoi(parts[1])
		var copies strings.Builder
		for i := range count + extra {
			copies.WriteString(strings.ReplaceAll(parts[2], "#", strconv.Itoa(i)))
		}
		return copies.String()
	})
}

func TestLimits(t *testing.T) {
	eachSample(t, "limits", func(t *testing.T, source string) {
		_, _, err := lang.Compile("robot.rw1", []byte(repeated(source, 0)), lang.Options{})
		require.NoError(t, err, "at the limit")
		past := failure(t, repeated(source, 1), lang.Options{})
		require.Len(t, past, 1)
		assert.Contains(t, past[0].Message, notes(source, "past")[0].text)
	})
}
