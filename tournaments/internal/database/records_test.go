//go:build !wasm

package database

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func openRecords(t *testing.T, path string) *Records {
	records, err := OpenRecords(path)
	require.NoError(t, err)
	t.Cleanup(func() { records.Close() })
	return records
}

func contentsOf(t *testing.T, records *Records) Changes {
	keys, err := records.Keys("*")
	require.NoError(t, err)
	contents := Changes{}
	for _, key := range keys {
		contents[key], err = records.Get(key)
		require.NoError(t, err)
	}
	return contents
}

func TestRecordsAreWrittenBesideAWriterAndRaiseTheVersion(t *testing.T) {
	db, path := create(t)
	records := openRecords(t, path)
	assert.Empty(t, contentsOf(t, records))
	require.NoError(t, put(db, 0, 2))
	version, _ := db.Version()
	assert.Equal(t, 2, version)

	require.NoError(t, records.Write(Changes{"a": []byte("1"), "b": []byte("2"), "empty": {}}))
	require.NoError(t, put(db, 2, 2))
	require.NoError(t, records.Write(Changes{"a": nil, "b": []byte("3")}))
	version, _ = db.Version()
	assert.Equal(t, 3, version)

	copied := filepath.Join(t.TempDir(), "copy.db")
	require.NoError(t, records.Copy(copied))
	assert.Equal(t, Changes{"b": []byte("3"), "empty": {}}, contentsOf(t, openRecords(t, copied)))
	assert.EqualValues(t, 4, countBlocks(t, copied))
}

func TestChangesThatDoNotFitAreAllDropped(t *testing.T) {
	_, path := create(t)
	records := openRecords(t, path)
	require.NoError(t, records.Write(Changes{"a": []byte("1")}))
	require.NoError(t, records.writer.exec("PRAGMA max_page_count = 30"))
	require.ErrorIs(t, records.Write(Changes{"a": []byte("2"), "b": make([]byte, 1<<20)}), errDiskFull)
	require.NoError(t, records.Write(Changes{"c": []byte("3")}))
	assert.Equal(t, Changes{"a": []byte("1"), "c": []byte("3")}, contentsOf(t, records))
}

func TestAChangedRecordIsDamage(t *testing.T) {
	for _, change := range []string{"value = x'32'", "key = 'b'"} {
		db, path := create(t)
		require.NoError(t, openRecords(t, path).Write(Changes{"a": []byte("1")}))
		require.NoError(t, db.exec("UPDATE contest SET "+change))
		require.NoError(t, db.Close())
		_, err := OpenWriter(path)
		assert.ErrorContains(t, err, "a record of the contest does not match its checksum")
	}
}
