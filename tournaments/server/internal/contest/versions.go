package contest

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/summary"
	"github.com/rw1g/rw1/vm"
)

// An entrant's oldest versions are dropped when there are more than MaxVersions, or when
// together they are larger than StoredUploads uploads of the greatest size.
const (
	MaxVersions   = 20
	StoredUploads = 4
)

// putVersion returns the number of the version that it has made the current one.
func (c *Contest) putVersion(d *draft, e *Entrant, upload Upload, robots []*vm.Program) int {
	if result := c.Provisional().ResultOf(e); result.Battles > 0 {
		e.Version(e.Current).Result = result
	}
	digest := sha256.Sum256(upload.Data)
	i := slices.IndexFunc(e.Versions, func(v Version) bool { return bytes.Equal(v.Digest, digest[:]) })
	if i < 0 {
		i = len(e.Versions)
		version := Version{Number: 1, Submitted: time.Now(), FileName: upload.FileName, Size: len(upload.Data), Digest: digest[:]}
		if i > 0 {
			version.Number = e.Versions[i-1].Number + 1
		}
		e.Versions = append(e.Versions, version)
		d.changes[uploadKey(e.ID, version.Number)] = upload.Data
	}
	e.Current = e.Versions[i].Number
	if !e.hasRobots(robots) {
		d.setTeam(e, robots)
	}
	for e.Versions[0].Number != e.Current && (len(e.Versions) > MaxVersions || sizeOf(e.Versions) > StoredUploads*c.config.MaxUpload) {
		d.deleteVersion(e.ID, e.Versions[0].Number)
		e.Versions = e.Versions[1:]
	}
	return e.Current
}

func sizeOf(versions []Version) (size int) {
	for _, version := range versions {
		size += version.Size
	}
	return size
}

// Upload returns a version as it was sent.
func (c *Contest) Upload(entrant *Entrant, number int) (Upload, error) {
	data, err := c.versionRecord(entrant, number, uploadKey)
	if err != nil {
		return Upload{}, err
	}
	return Upload{entrant.Version(number).FileName, data}, nil
}

// Receipt returns the receipt that a version was last given.
func (c *Contest) Receipt(entrant *Entrant, number int) (receipt summary.Receipt, _ error) {
	data, err := c.versionRecord(entrant, number, receiptKey)
	if err == nil {
		err = json.Unmarshal(data, &receipt)
	}
	return receipt, err
}

func (c *Contest) versionRecord(entrant *Entrant, number int, key func(id, number int) string) ([]byte, error) {
	data, err := c.records.Get(key(entrant.ID, number))
	if err == nil && (data == nil || entrant.Version(number) == nil) {
		return nil, ErrNoVersion
	}
	return data, err
}
