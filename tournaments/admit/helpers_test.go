package admit_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/vm"
)

// files are texts by their names.
type files map[string]string

func (f files) fs() fstest.MapFS {
	memory := fstest.MapFS{}
	for name, text := range f {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return memory
}

func (f files) upload() admit.Entrant {
	uploaded := map[string][]byte{}
	for name, text := range f {
		uploaded[name] = []byte(text)
	}
	return admit.Upload("ann", uploaded)
}

func folderOf(f files) *load.Folder { return &load.Folder{FS: f.fs()} }

func newReader() *admit.Reader {
	return &admit.Reader{
		Loader: new(load.Loader), Deathmatch: true,
		Quotas: admit.Quotas{Setting: func(quota string) string { return "max " + quota }},
	}
}

func check(f files) admit.Receipt { return newReader().Check(f.upload())[0] }

func robotBy(author string) string {
	return fmt.Sprintf("ROBOT \"r\"\nAUTHOR %q\nSTART: LEFT\nEND\n", author)
}

// robot returns a source whose bytecode differs for each number.
func robot(number int) string {
	return fmt.Sprintf("ROBOT \"r\"\nAUTHOR \"ann\"\nSTART: PRINT %d\nEND\n", number)
}

// longRobot returns a short source that expands to some thousands of commands.
func longRobot(thousands int) string {
	return fmt.Sprintf("robot \"long\"\nauthor \"ann\"\n@a=%s\n@b=%s\n@c=%s\nmain() {\n%s}\n",
		strings.Repeat("step;", 10), strings.Repeat("@a", 10), strings.Repeat("@b", 10), strings.Repeat("@c\n", thousands))
}

func compile(t *testing.T, source string) *vm.Program {
	t.Helper()
	program, _, err := lang.Compile("bot.rw1", []byte(source), lang.Options{})
	require.NoError(t, err)
	return program
}

func robotFiles(receipt admit.Receipt) string {
	var names []string
	for _, robot := range receipt.Robots {
		names = append(names, robot.File)
	}
	return strings.Join(names, " ")
}

func ignoredFiles(receipt admit.Receipt) string {
	var names []string
	for _, file := range receipt.Ignored {
		names = append(names, file.Name)
	}
	return strings.Join(names, " ")
}

func problemsOf(receipt admit.Receipt) string { return strings.Join(receipt.Problems, "\n") }
