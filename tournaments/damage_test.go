//go:build !wasm

package tournaments

import (
	"bytes"
	"database/sql"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

var flips = flag.Int("flips", 150, "how many bits to flip in each version of the database")

// The samples were each written by the first release of their version, and are never made anew.
var samples = []string{"version1.db", "version2.db", "version3.db"}

func copyOf(t *testing.T, sample string) (path string, data []byte) {
	data, err := os.ReadFile(filepath.Join("testdata", sample))
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "copy.db")
	require.NoError(t, os.WriteFile(path, data, 0o666))
	return path, data
}

func report(path string) (*Results, error) {
	store, err := ReadStore(path)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	league, err := store.League()
	if err != nil {
		return nil, err
	}
	return store.Results(league)
}

func resume(t *testing.T, path string, league League) (*Results, error) {
	store, err := OpenStore(path)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	return league.Play(t.Context(), Options{Store: store})
}

func TestAFlippedBitGivesTheCleanAnswerOrAnError(t *testing.T) {
	const pageSize, pageHeaderSize = 8192, 12
	if testing.Short() {
		t.Skip("SQLite is slow under the race detector")
	}
	for _, sample := range samples {
		t.Run(sample, func(t *testing.T) {
			path, clean := copyOf(t, sample)
			want, err := report(path)
			require.NoError(t, err)
			random := rand.New(rand.NewPCG(1, 2))
			refused := 0
			for range *flips {
				// Most zeros are free space, where a flip proves nothing.
				at := random.IntN(len(clean))
				for clean[at] == 0 && at%pageSize >= pageHeaderSize {
					at = random.IntN(len(clean))
				}
				flipped := bytes.Clone(clean)
				flipped[at] ^= 1 << random.IntN(8)
				require.NoError(t, os.WriteFile(path, flipped, 0o666))

				reported, reportErr := report(path)
				resumed, resumeErr := resume(t, path, want.League)
				if reportErr == nil {
					require.Equal(t, table(want), table(reported), "byte %d", at)
				}
				if resumeErr == nil {
					require.Equal(t, table(want), table(resumed), "byte %d", at)
					continue
				}
				refused++
				after, _ := os.ReadFile(path)
				require.True(t, bytes.Equal(flipped, after), "a damaged file was written to")
			}
			t.Logf("%d of %d flips were refused, and the rest changed no result", refused, *flips)
			assert.Positive(t, refused)
		})
	}
}

// These changes leave a file that SQLite finds no fault with.
func TestChangedRowsAreDamage(t *testing.T) {
	const firstBlock = " WHERE (conditions, a, b, number) = (SELECT conditions, a, b, number FROM blocks LIMIT 1)"
	inAnyVersion := []string{
		"UPDATE blocks SET number = 77" + firstBlock,
		"UPDATE blocks SET a = b, b = a + 9" + firstBlock,
		"UPDATE leagues SET rounds = rounds - 1",
		"UPDATE leagues SET conditions = 9 WHERE started = (SELECT max(started) FROM leagues)",
		"UPDATE entries SET name = name || '2'",
		"UPDATE entries SET lineup = 1",
		"UPDATE conditions SET description = description || ' '",
		"DELETE FROM programs",
		"ALTER TABLE entries RENAME COLUMN robots TO robot",
	}
	for sample, changes := range map[string][]string{
		"version1.db": inAnyVersion,
		"version2.db": append([]string{
			"DELETE FROM blocks" + firstBlock, "DELETE FROM maps", "DELETE FROM checksums", "UPDATE leagues SET started = -started",
			"UPDATE leagues SET name = 'other'", "UPDATE leagues SET skipped = '[]'", "UPDATE leagues SET fresh_seed = 0",
		}, inAnyVersion...),
	} {
		for _, change := range changes {
			path, _ := copyOf(t, sample)
			db, err := sql.Open("sqlite", path)
			require.NoError(t, err)
			_, err = db.Exec(change)
			require.NoError(t, err, change)
			require.NoError(t, db.Close())

			_, err = report(path)
			assert.ErrorContains(t, err, "the database is damaged", "%s in %s", change, sample)
			_, err = newStore(t).Merge(path)
			assert.ErrorContains(t, err, "the database is damaged", "%s in %s", change, sample)
		}
	}
}

func TestVerifyFindsAResultThatWasNeverPlayed(t *testing.T) {
	league, store := lettered(t, "", "ab"), newStore(t)
	play(t, league, Options{Store: store})
	checked, err := store.Verify(t.Context(), VerifyOptions{Sample: 3})
	require.NoError(t, err)
	assert.Equal(t, Verification{Version: 2, Leagues: 1, Battles: 6, Replayed: 4}, checked)

	target, err := store.forLeague(league)
	require.NoError(t, err)
	writer := newBatchWriter(target)
	require.NoError(t, writer.add(0, task{pair: pair{0, 1}}, &record.Block{Played: 1 << 9}))
	require.NoError(t, writer.commit())
	_, err = store.Verify(t.Context(), VerifyOptions{Sample: 8})
	assert.ErrorContains(t, err, "with seed 9 does not replay as stored")
}

func TestASampleHasItsSizeAndReachesEveryRound(t *testing.T) {
	store := newStore(t)
	play(t, lettered(t, "", "abc"), Options{Store: store})
	reader, err := newRoundReader(store)
	require.NoError(t, err)
	seen := map[[3]any]bool{}
	for range 100 {
		taken := 0
		require.NoError(t, reader.sample(4, 9, func(round storedRound) error {
			seen[[...]any{round.a.Name, round.b.Name, round.conditions.Seed}] = true
			taken++
			return nil
		}))
		require.Equal(t, 4, taken)
	}
	assert.Len(t, seen, 9)
}
