//go:build !wasm

package database

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

func create(t *testing.T) (*DB, string) {
	path := filepath.Join(t.TempDir(), "a league? 100% #1.db")
	db, err := OpenWriter(path)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	require.FileExists(t, path)
	return db, path
}

func put(db *DB, first, count int64) error {
	packed := (&record.Block{Played: math.MaxUint64}).Pack()
	return db.Transact(func() (err error) {
		for number := first; err == nil && number < first+count; number++ {
			_, err = db.Put(Row{Key{1, 1, 2, number}, packed})
		}
		return err
	})
}

func countBlocks(t *testing.T, path string) (blocks int64) {
	db, err := Open(path)
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.Check())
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

func TestTheLockOutlastsTheTransaction(t *testing.T) {
	db, path := create(t)
	link := filepath.Join(t.TempDir(), "link.db")
	require.NoError(t, os.Symlink(path, link))
	for _, name := range []string{path, link} {
		_, err := OpenWriter(name)
		require.ErrorIs(t, err, errBusy)
	}

	require.NoError(t, db.Close())
	assert.NoFileExists(t, path+"-lock")
	next, err := OpenWriter(path)
	require.NoError(t, err)
	defer next.Close()
	db.Close()
	assert.FileExists(t, path+"-lock", "closing twice leaves the next writer's lock")
}

func TestAFileWithTheLocksNameIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "league.db")
	require.NoError(t, os.WriteFile(path+"-lock", []byte("mine"), 0o666))
	_, err := OpenWriter(path)
	require.EqualError(t, err, "another file has the name of its lock, league.db-lock")
	assert.FileExists(t, path+"-lock")
}

func TestAReaderThatBlocksACommitIsNamed(t *testing.T) {
	db, path := create(t)
	db.busyTimeout = time.Millisecond
	reader, err := Open(path)
	require.NoError(t, err)
	defer reader.Close()
	require.NoError(t, reader.exec("BEGIN; SELECT count(*) FROM blocks"))
	// These are too many for SQLite's cache, so it tries to write some before the commit.
	require.ErrorIs(t, put(db, 0, 3000), errHeldByReader)

	require.NoError(t, reader.exec("COMMIT"))
	require.NoError(t, put(db, 0, 2))
	assert.EqualValues(t, 2, countBlocks(t, path))
}

func TestChecksumsFollowEveryWrite(t *testing.T) {
	db, path := create(t)
	one, two := (&record.Block{Played: 1}).Pack(), (&record.Block{Played: 2}).Pack()
	for i, packed := range [][]byte{one, two, one} {
		require.NoError(t, db.Transact(func() error {
			_, err := db.Put(Row{Key{1, 1, 2, 0}, packed})
			return err
		}))
		require.ErrorIs(t, db.Transact(func() error {
			_, err := db.Put(Row{Key{1, 1, 2, int64(1 + i)}, packed})
			return cmp.Or(err, assert.AnError)
		}), assert.AnError)
		assert.EqualValues(t, 1, countBlocks(t, path))
	}
}

func TestAReaderDoesNotTakeAWriterForDamage(t *testing.T) {
	db, path := create(t)
	reader, err := Open(path)
	require.NoError(t, err)
	defer reader.Close()
	// To the reader, this is a block that came between the checksum and the scan.
	require.NoError(t, db.exec("INSERT INTO blocks VALUES (1, 1, 2, 0, x'')"))
	assert.NoError(t, reader.Check())

	later, err := Open(path)
	require.NoError(t, err)
	defer later.Close()
	assert.ErrorIs(t, later.Check(), ErrDamaged)
}

func TestFullDiskLosesNothing(t *testing.T) {
	db, path := create(t)
	require.NoError(t, put(db, 0, 10))
	require.NoError(t, db.exec("PRAGMA max_page_count = 30"))
	require.ErrorContains(t, put(db, 10, 1000), "the disk is full")
	assert.EqualValues(t, 10, countBlocks(t, path))
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	for pragma, message := range map[string]string{
		"PRAGMA user_version = 4":   "newer release: it has schema version 4",
		"PRAGMA user_version = 0":   "damaged: it has no schema version",
		"PRAGMA application_id = 0": "not a league's database",
	} {
		db, path := create(t)
		require.NoError(t, db.exec(pragma))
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

func TestScanPairsPagesThroughJustTheChosenBlocks(t *testing.T) {
	const blocks = pageRows*2/3 + 2
	packed := (&record.Block{Played: 1}).Pack()
	for _, swapped := range []bool{false, true} {
		db, _ := create(t)
		var want, got []Key
		require.NoError(t, db.Transact(func() (err error) {
			for i := int64(0); err == nil && i < 6*blocks; i++ {
				key := Key{1, 1, i / blocks, i % blocks}
				wanted := key.B != 2 && key.Number > 0 && key.Number < blocks-1
				if swapped {
					key.A, key.B = key.B, key.A
				}
				if wanted {
					want = append(want, key)
				}
				_, err = db.Put(Row{key, packed})
			}
			return err
		}))
		pairs := Pairs{
			Conditions: 1, Lineup: 1, Opponents: []int64{5, 0, 3, 1, 4, 9}, Swapped: swapped,
			Seed: record.BlockSize, Rounds: (blocks - 2) * record.BlockSize,
		}
		require.NoError(t, db.ScanPairs(pairs, func(key Key, _ *record.Block) error {
			got = append(got, key)
			return nil
		}))
		assert.Equal(t, want, got, "swapped: %t", swapped)
	}
}
