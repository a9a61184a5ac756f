package lang_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

const includer = "robot \"r\"\n@size=1\n+a.rwi\n+b.rwi\nmain() { var unset = @size; unread = unset; call a }\n"

// openedFS notes the files that are opened.
type openedFS struct {
	fstest.MapFS
	opened *[]string
}

func (o openedFS) Open(name string) (fs.File, error) {
	*o.opened = append(*o.opened, name)
	return o.MapFS.Open(name)
}

// compilation is all that a caller can tell of one.
type compilation struct {
	compiled  []byte
	warnings  lang.Diagnostics
	err       error
	allowance int
	opened    map[string]bool
}

type compileFunc func(path string, source []byte, options lang.Options) (*vm.Program, lang.Diagnostics, error)

func observe(compile compileFunc, path, source string, files fstest.MapFS, options lang.Options) (*vm.Program, compilation) {
	c := compilation{opened: map[string]bool{}}
	if options.Allowance != nil {
		c.allowance = *options.Allowance
		options.Allowance = &c.allowance
	}
	var opened []string
	options.Folder = openedFS{files, &opened}
	var program *vm.Program
	program, c.warnings, c.err = compile(path, []byte(source), options)
	if program != nil {
		c.compiled = program.Encode()
	}
	for _, name := range opened {
		c.opened[name] = true
	}
	return program, c
}

func TestBatchGivesWhatCompileDoes(t *testing.T) {
	seedChecks(t, 100)
	rapid.Check(t, func(t *rapid.T) {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
		var batch lang.Batch
		var kept []*vm.Program
		for range 30 {
			files := fstest.MapFS{
				pick("a.rwi", "A.RWI"):           {Data: []byte(pick("a() { step }", "a() { print unset }", "a() { nonsense }"))},
				pick("b.rwi", "b.rwi", "lost.x"): {Data: []byte(pick("", "@size=2", "+r.rw1"))},
			}
			options := lang.Options{Strict: pick("", "", "strict") != "", Defines: map[string]string{pick("size", "other"): "3"}}
			if pick("", "", "metered") != "" {
				options.Allowance = new(rapid.IntRange(70, 130).Draw(t, "allowance"))
			}
			path := pick("", "one/", "two/") + pick("r.rw1", "r.rw1", "s.rw1")
			source := pick(includer, includer, includer, " ")
			_, want := observe(lang.Compile, path, source, files, options)
			program, got := observe(batch.Compile, path, source, files, options)
			require.Equal(t, want, got)
			require.False(t, program != nil && slices.Contains(kept, program), "each program is a new one")
			kept = append(kept, program)
		}
		runtime.KeepAlive(kept)
	})
}

func TestBatchTellsEncodingsApart(t *testing.T) {
	var batch lang.Batch
	var kept []*vm.Program
	for name, want := range map[string]string{"cp866": "рст", "windows-1251": "абв"} {
		encoding, err := lang.ParseEncoding(name)
		require.NoError(t, err)
		program, _, err := batch.Compile("r.rw1", []byte("robot \"\xe0\xe1\xe2\"\nmain() { step }"), lang.Options{Encoding: encoding})
		require.NoError(t, err)
		assert.Equal(t, want, program.Name())
		kept = append(kept, program)
	}
	runtime.KeepAlive(kept)
}

func TestBatchSharesTheCodeOfACopyWithAnotherName(t *testing.T) {
	var batch lang.Batch
	source := []byte("robot \"r\"\nmain() { step }")
	first, _, err := batch.Compile("first.rw1", source, lang.Options{})
	require.NoError(t, err)
	second, _, err := batch.Compile("second.rw1", source, lang.Options{})
	require.NoError(t, err)
	assert.Same(t, &first.Bytecode().Code[0], &second.Bytecode().Code[0])
	assert.Equal(t, "first.rw1", first.SourceLine(0).File)
	assert.Equal(t, "second.rw1", second.SourceLine(0).File)
}

func TestBatchSharesCodeWhileAnyCopyIsInMemory(t *testing.T) {
	var batch lang.Batch
	compile := func() *vm.Program {
		program, _, err := batch.Compile("r.rw1", []byte("robot \"r\"\nmain() { step }"), lang.Options{})
		require.NoError(t, err)
		return program
	}
	first, kept, last := compile(), compile(), compile()
	runtime.KeepAlive(first)
	runtime.KeepAlive(last)
	runtime.GC()
	assert.Same(t, &compile().Bytecode().Code[0], &kept.Bytecode().Code[0])
	runtime.KeepAlive(kept)
}

// More warnings than are shown must not keep the text in memory either.
func TestBatchKeepsNoSource(t *testing.T) {
	const robots = 16
	var source strings.Builder
	for i := range 30 {
		fmt.Fprintf(&source, "unread%d = 1\n", i)
	}
	source.WriteString("%" + strings.Repeat("-", 1_000_000))
	liveBytes := func() int {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	var batch lang.Batch
	before := liveBytes()
	for i := range robots {
		_, warnings, err := batch.Compile("r.rw1", fmt.Appendf(nil, "ROBOT \"r%d\"\nSTART: %s", i, &source), lang.Options{})
		require.NoError(t, err)
		require.Len(t, warnings, 20)
	}
	assert.Less(t, liveBytes()-before, robots*source.Len()/4)
	runtime.KeepAlive(&batch)
}

func TestBatchKeepsNoProgram(t *testing.T) {
	var batch lang.Batch
	compile := func() weak.Pointer[vm.Program] {
		program, _, err := batch.Compile("r.rw1", []byte("robot \"r\"\nmain() { step }"), lang.Options{})
		require.NoError(t, err)
		return weak.Make(program)
	}
	first := compile()
	runtime.GC()
	assert.Nil(t, first.Value())
	assert.NotEqual(t, first, compile())
}
