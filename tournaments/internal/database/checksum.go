package database

import (
	"crypto/sha256"
	"encoding/binary"
)

// SQLite notices a damaged page only if its structure breaks. A changed key, or a
// row that has gone, reads as good data. So the file holds two checksums, each the
// wrapping sum of a hash of every row that it covers. A sum can be updated row by
// row, which keeps the cost of a commit independent of the number of blocks.
// Programs need neither, since each is stored under its own hash.
//
// How the checksums are computed is part of the file format.

// catalogRows gives each row of the catalog as one text.
const catalogRows = `
	SELECT concat_ws(' ', 'conditions', id, hex(description)) FROM conditions UNION ALL
	SELECT concat_ws(' ', 'lineups', id, hex(fingerprint)) FROM lineups UNION ALL
	SELECT concat_ws(' ', 'leagues', id, hex(digest), conditions, hex(seed), rounds, started, hex(name), fresh_seed, hex(skipped))
		FROM leagues UNION ALL
	SELECT concat_ws(' ', 'entries', league, hex(name), lineup, hex(robots)) FROM entries UNION ALL
	SELECT concat_ws(' ', 'maps', league, position, hex(name), conditions) FROM maps`

// changes is what the open transaction has done that the checksums do not show yet.
type changes struct {
	catalog bool
	blocks  int64 // to be added to their checksum
}

func hashOf(data []byte) int64 {
	sum := sha256.Sum256(data)
	return int64(binary.LittleEndian.Uint64(sum[:]))
}

func (r Row) hash() int64 {
	data := make([]byte, 0, 4*8+len(r.Packed))
	for _, number := range [...]int64{r.Conditions, r.A, r.B, r.Number} {
		data = binary.LittleEndian.AppendUint64(data, uint64(number))
	}
	return hashOf(append(data, r.Packed...))
}

func (db *DB) catalogChecksum() (sum int64, _ error) {
	err := queryEach(db, oneColumn[[]byte], func(row []byte) error {
		sum += hashOf(row)
		return nil
	}, catalogRows)
	return sum, err
}

func (db *DB) blocksChecksum() (sum int64, _ error) {
	err := db.scanRows(firstKey, lastKey, func(row Row) error {
		sum += row.hash()
		return nil
	})
	return sum, err
}

func (db *DB) storedChecksums() (catalog, blocks int64, _ error) {
	err := db.queryRow("SELECT catalog, blocks FROM checksums").Scan(&catalog, &blocks)
	return catalog, blocks, translateError(err)
}

func (db *DB) updateChecksums() error {
	if db.pending == (changes{}) {
		return nil
	}
	catalog, blocks, err := db.storedChecksums()
	if err == nil && db.pending.catalog {
		catalog, err = db.catalogChecksum()
	}
	if err != nil {
		return err
	}
	blocks += db.pending.blocks
	db.pending = changes{}
	return db.exec("UPDATE checksums SET catalog = ?, blocks = ?", catalog, blocks)
}

func (db *DB) compareChecksums() error {
	storedCatalog, storedBlocks, err := db.storedChecksums()
	if err != nil {
		return err
	}
	catalog, err := db.catalogChecksum()
	if err != nil {
		return err
	}
	if catalog != storedCatalog {
		return Damaged("its leagues do not match their checksum")
	}
	blocks, err := db.blocksChecksum()
	if err == nil && blocks != storedBlocks {
		return Damaged("its battles do not match their checksum")
	}
	return err
}
