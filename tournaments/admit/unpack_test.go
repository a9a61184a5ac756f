package admit_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUnpackOpensAZipWithinTheQuotas(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	require.NoError(t, archive.AddFS(files{"team/a.rw1": "not compiled", "team/b.rwi": strings.Repeat("b", 2000)}.fs()))
	require.NoError(t, archive.Close())
	entrant, reader := files{"team.zip": packed.String()}.upload(), newReader()

	unpacked, unread, err := reader.Unpack(entrant)
	require.NoError(t, err)
	assert.Empty(t, unread)
	assert.Len(t, unpacked, 2)
	assert.Equal(t, "not compiled", string(unpacked["team/a.rw1"]))

	reader.Quotas.Bytes = 1000
	_, _, err = reader.Unpack(entrant)
	assert.ErrorContains(t, err, "max bytes")
}
