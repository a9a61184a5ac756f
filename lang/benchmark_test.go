package lang_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func BenchmarkCompile(b *testing.B) {
	for _, robot := range []struct{ name, path string }{
		{"sparring", "../robots/sparring.rw1"},
		{"mapper", "../robots/examples/mapper.rw1"},
		{"champion", "../robots/teams/champion.rw1"},
		{"macro-champion", "../robots/testdata/9b8b232/champion.rw1"},
	} {
		source, err := os.ReadFile(robot.path)
		require.NoError(b, err)
		b.Run(robot.name, func(b *testing.B) { benchmarkCompile(b, source, os.DirFS(path.Dir(robot.path))) })
	}
	b.Run("largest-1.99", func(b *testing.B) {
		const part = "L%[1]d:\nfirst=second+%[1]d\nsecond=first*third\nthird=first-X\nIF third>0:L%[1]d\n"
		benchmarkCompile(b, largest("ROBOT \"Largest\"\nSTART:\n", part, 4, "END\n"), nil)
	})
	const part = "  if (third > %d) first = second + X\n  second = (first - Y) * third\n  third++\n"
	b.Run("largest-2.0", func(b *testing.B) {
		benchmarkCompile(b, largest("robot \"Largest\"\nmain() {\n", part, 5, "}\n"), nil)
	})
	b.Run("largest-extended", func(b *testing.B) {
		benchmarkCompile(b, largest("robot \"Largest\"\nconst one = 1\nmain() {\n", part, 5, "}\n"), nil)
	})
}

// largest returns a robot that is close to the limits of both commands and bytes. The
// part is a format that takes a number, and compiles to so many commands.
func largest(head, part string, commands int, tail string) []byte {
	var body strings.Builder
	for i := 0; i < vm.MaxCommands/commands && body.Len() < lang.MaxSourceSize-200; i++ {
		fmt.Fprintf(&body, part, i)
	}
	return []byte(head + body.String() + tail)
}

func benchmarkCompile(b *testing.B, source []byte, folder fs.FS) {
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := lang.Compile("robot.rw1", source, lang.Options{Folder: folder}); err != nil {
			b.Fatal(err)
		}
	}
}
