package files_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/files"
)

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	var inputs files.Inputs
	require.NoError(t, inputs.WriteFile("out", []byte("old")))
	err := inputs.Write("out", func(out io.Writer) error {
		_, _ = io.WriteString(out, strings.Repeat("new", 10000))
		return errors.New("no space")
	})
	assert.EqualError(t, err, "cannot write out: no space")
	assert.Equal(t, "old", contents(t, "out"))
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
	assert.ErrorContains(t, inputs.Create("out", nil), "exists already")
}

func TestAnInputIsKnownByAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("in", []byte("input"), 0o644))
	require.NoError(t, os.Link("in", "other"))
	var inputs files.Inputs
	_, err := inputs.ReadFile("in", 1<<20)
	require.NoError(t, err)
	for _, name := range []string{"in", "./in", "other"} {
		assert.ErrorContains(t, inputs.WriteFile(name, nil), "it is an input")
	}
	assert.Equal(t, "input", contents(t, "in"))
}

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := os.Stat("/dev/zero"); err != nil {
		t.Skip(err)
	}
	_, err := new(files.Inputs).ReadFile("/dev/zero", 1<<20)
	assert.EqualError(t, err, "/dev/zero: the file is over the limit of 1 MiB")
}
