package contest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/summary"
	"github.com/rw1g/rw1/vm"
)

// An entrant's oldest versions are dropped when there are more than MaxVersions, or when
// together they are larger than StoredUploads uploads of the greatest size.
const (
	MaxVersions   = 20
	StoredUploads = 4
)

// Upload is a zip or one robot.
type Upload struct {
	FileName string
	Data     []byte
}

// Submit makes an upload the entrant's team if it is admitted, and otherwise changes
// nothing. One that equals a kept version is that version again. A refused team is no
// error: the receipt says why.
func (c *Contest) Submit(ctx context.Context, entrant *Entrant, upload Upload) (summary.Submission, error) {
	c.intake.RLock()
	defer c.intake.RUnlock()
	if err := c.State().checkOpen(time.Now()); err != nil {
		return summary.Submission{}, err
	}
	entry, err := c.admit(ctx, entrant, upload)
	if err != nil {
		return summary.Submission{}, err
	}
	receipt := summary.OfReceipts([]admit.Receipt{entry.Receipt()}).Entrants[0]
	if !receipt.Admitted {
		c.config.Log.Info("refused a team", "entrant", entrant.ID, "problems", len(receipt.Problems))
		return c.refusal(entrant, receipt), nil
	}
	var number int
	err = c.change(func(d *draft) error {
		// The organiser may have removed the entrant, or its link, during the compiling.
		e, err := d.edit(entrant.ID)
		if err != nil || !bytes.Equal(e.TokenHash, entrant.TokenHash) {
			return ErrUnknownToken
		}
		number = c.putVersion(d, e, upload, entry.Team.Robots)
		d.changes[receiptKey(e.ID, number)] = encode(receipt)
		return nil
	})
	if err != nil {
		return summary.Submission{}, err
	}
	c.config.Log.Info("admitted a team", "entrant", entrant.ID, "version", number, "bytes", len(upload.Data))
	return summary.Submission{Receipt: receipt, Version: number, Message: fmt.Sprintf("Version %d is admitted, and plays from now on.", number)}, nil
}

// admit waits its turn for a compiler. The caller lets each entrant wait only once at a time.
func (c *Contest) admit(ctx context.Context, entrant *Entrant, upload Upload) (*admit.Entry, error) {
	if err := c.compilers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.compilers.Release(1)
	entry := c.config.Intake.Enter(admit.Upload(entrant.Name, map[string][]byte{upload.FileName: upload.Data}))[0]
	if len(entry.Problems) > 0 {
		return entry, nil
	}
	if err := checkRoom(c.config.League, entry.Team); err != nil {
		entry.Problems = []error{err}
	}
	return entry, nil
}

func (c *Contest) refusal(entrant *Entrant, receipt summary.Receipt) summary.Submission {
	refusal := summary.Submission{Receipt: receipt, Message: "The team is refused."}
	if latest := c.State().Entrant(entrant.ID); latest != nil && latest.HasTeam() {
		refusal.Version = latest.Current
		refusal.Message = fmt.Sprintf("The team is refused, and version %d still plays.", latest.Current)
	}
	return refusal
}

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
	d.setTeam(e, robots)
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
