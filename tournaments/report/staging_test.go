//go:build !wasm

package report

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFolderThatCannotBeRemovedIsNamedAndBlocksNoReport(t *testing.T) {
	removeAll = func(string) error { return errors.New("it is in use") }
	t.Cleanup(func() { removeAll = os.RemoveAll })
	folder := t.TempDir()
	for _, edition := range []string{"first", "second"} {
		err := writeFolder(folder, func(to staging) error {
			return to.create(t.Context(), indexName, func(w io.Writer) error {
				_, err := io.WriteString(w, signature+edition)
				return err
			})
		})
		require.Error(t, err)
		assert.Regexp(t, `^the site was written to .*, but its folder \.rw1-\d+\.tmp could not be removed \(it is in use\)`, err.Error())
		index, _ := os.ReadFile(filepath.Join(folder, indexName))
		assert.Equal(t, signature+edition, string(index))
	}
}
