package lang_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// addSamples seeds a fuzzer with the samples of one dialect.
func addSamples(f *testing.F, structured bool) {
	paths, err := filepath.Glob("testdata/*/*.rw1")
	require.NoError(f, err)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		require.NoError(f, err)
		slow := strings.Contains(path, "limits") || strings.Contains(path, "bomb")
		if !slow && strings.HasPrefix(string(source), "ROBOT") != structured {
			f.Add(string(source))
		}
	}
}

// compileAndPlay checks that a source is either explained, or fit to be saved
// and to fight.
func compileAndPlay(t *testing.T, source string) {
	program, warnings, err := lang.Compile("a.rw1", []byte(source), folderOf(map[string]string{"b": "STEP\n@b=1", "c": "+c"}))
	shown := warnings.Error()
	if err != nil {
		shown = err.Error()
		require.NotEmpty(t, shown)
		require.NotContains(t, shown, ": error: invalid bytecode")
	}
	require.True(t, utf8.ValidString(shown))
	require.False(t, strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }), shown)
	if err != nil {
		return
	}
	saved, err := vm.Decode(program.Encode())
	require.NoError(t, err)
	require.Equal(t, program.Fingerprint(), saved.Fingerprint())

	setup := arena.Setup{Rules: arena.DefaultRules(), Width: 4, Height: 3, Robots: []arena.Entrant{{Program: program, Team: "a"}, {Program: saved, Team: "b"}}}
	setup.Rules.Ticks = 200
	battle, err := arena.New(setup)
	require.NoError(t, err)
	battle.Run()
}

func FuzzClassic(f *testing.F) {
	addSamples(f, false)
	f.Fuzz(compileAndPlay)
}

func FuzzStructured(f *testing.F) {
	addSamples(f, true)
	f.Add("switch (a) { case 1..3, 5: var c = f(b); if (c && f(v[c])) return c; default: repeat (a, 3) { l: if (K) goto l; goto b } }")
	f.Fuzz(func(t *testing.T, source string) {
		compileAndPlay(t, source)
		// As a body, a mutation is far likelier to get past the parser.
		compileAndPlay(t, "robot \"a\"\ndef v[4]\ndef g[2][9]\nmain() {\n"+source+"\n}")
		compileAndPlay(t, "robot \"a\"\ndef v[4]\nf(a) { return a }\ninline p(a, b) {\n"+source+"\nreturn a }\nmain() { top: print p(0, top) + p(D, f(1)) }")
	})
}

func FuzzDecode(f *testing.F) {
	for _, data := range []string{"a\r\nb\x1a", "\xef\xbb\xbfя", "\xff\xfea\x00", "\x00a\x04\x30", "\x90\xae\xa1", "ROBOT \x93\xd2\xe0\x94\rSTART: STEP"} {
		f.Add([]byte(data), uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		names := []string{"auto", "utf-8", "utf-16", "cp866", "windows-1251", "koi8-r"}
		encoding, err := lang.ParseEncoding(names[int(choice)%len(names)])
		require.NoError(t, err)
		if text, err := lang.Decode(data, encoding); err == nil {
			require.True(t, utf8.ValidString(text))
			require.False(t, strings.ContainsAny(text, "\r\x1a\x00") || strings.HasPrefix(text, "\ufeff"))
			compileAndPlay(t, text)
		}
	})
}
