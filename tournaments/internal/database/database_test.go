//go:build !wasm

package database

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

func create(t *testing.T) (*DB, string) {
	path := filepath.Join(t.TempDir(), "a league? 100% #1.db")
	db, err := OpenWriter(path)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	require.NoError(t, db.Commit())
	require.FileExists(t, path)
	return db, path
}

func put(db *DB, first, count int64) error {
	packed := (&record.Block{Played: math.MaxUint64}).Pack()
	for number := first; number < first+count; number++ {
		if _, err := db.Put(Row{Key{1, 1, 2, number}, packed}); err != nil {
			return err
		}
	}
	return db.Commit()
}

func countBlocks(t *testing.T, path string) (blocks int64) {
	db, err := Open(path)
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.Scan(Key{}, Key{Conditions: 2}, func(key Key, _ *record.Block) error {
		assert.Equal(t, blocks, key.Number)
		blocks++
		return nil
	}))
	return blocks
}

func TestOneWriterAndAnyReaders(t *testing.T) {
	db, path := create(t)
	require.NoError(t, put(db, 0, 2*pageRows+1))
	_, err := OpenWriter(path)
	require.ErrorContains(t, err, "another process is writing")
	assert.EqualValues(t, 2*pageRows+1, countBlocks(t, path))
}

func TestFullDiskLosesNothing(t *testing.T) {
	db, path := create(t)
	require.NoError(t, put(db, 0, 10))
	require.NoError(t, db.exec("PRAGMA max_page_count = 30"))
	require.ErrorContains(t, put(db, 10, 1000), "the disk is full")
	require.NoError(t, db.Rollback())
	assert.EqualValues(t, 10, countBlocks(t, path))
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	for pragma, message := range map[string]string{
		"PRAGMA user_version = 3":   "newer release: it has schema version 3",
		"PRAGMA application_id = 0": "not a league's database",
	} {
		db, path := create(t)
		require.NoError(t, db.exec(pragma+"; COMMIT"))
		require.NoError(t, db.Close())
		before, _ := os.ReadFile(path)
		for _, open := range []func(string) (*DB, error){Open, OpenWriter} {
			_, err := open(path)
			require.ErrorContains(t, err, message)
		}
		after, _ := os.ReadFile(path)
		assert.Equal(t, before, after)
	}
}
