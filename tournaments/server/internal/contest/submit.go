package contest

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/summary"
)

// Upload is a zip or one robot.
type Upload struct {
	FileName string
	Data     []byte
}

// Submit makes an upload the entrant's team if it is admitted, and otherwise changes
// nothing. One that equals a kept version is that version again. A refused team is no
// error: the receipt says why.
//
// Whether it is in time is decided at once. It then waits its turn, and only then calls
// load, so that few uploads are in memory however many are waiting.
func (c *Contest) Submit(ctx context.Context, entrant *Entrant, load func() (Upload, error)) (summary.Submission, error) {
	c.freezing.RLock()
	defer c.freezing.RUnlock()
	if err := c.State().checkOpen(time.Now()); err != nil {
		return summary.Submission{}, err
	}
	// An entrant's own turn comes first, which gives it only one place in the queues that follow.
	turn, _ := c.turns.LoadOrStore(entrant.ID, semaphore.NewWeighted(1))
	for _, queue := range [...]*semaphore.Weighted{turn.(*semaphore.Weighted), c.unstored} {
		if err := queue.Acquire(ctx, 1); err != nil {
			return summary.Submission{}, err
		}
		defer queue.Release(1)
	}
	upload, err := load()
	if err != nil {
		return summary.Submission{}, err
	}
	if err := c.compilers.Acquire(ctx, 1); err != nil {
		return summary.Submission{}, err
	}
	entry := c.compile(entrant, upload)
	c.compilers.Release(1)
	return c.keep(entrant, upload, entry)
}

// keep stores an entry if it is admitted.
func (c *Contest) keep(entrant *Entrant, upload Upload, entry *admit.Entry) (summary.Submission, error) {
	receipt := summary.OfReceipts([]admit.Receipt{entry.Receipt()}).Entrants[0]
	if !receipt.Admitted {
		c.config.Log.Info("refused a team", "entrant", entrant.ID, "problems", len(receipt.Problems))
		return c.refusal(entrant, receipt), nil
	}
	var number int
	err := c.change(func(d *draft) error {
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

func (c *Contest) compile(entrant *Entrant, upload Upload) *admit.Entry {
	entry := c.config.Intake.Enter(admit.Upload(entrant.Name, map[string][]byte{upload.FileName: upload.Data}))[0]
	if len(entry.Problems) > 0 {
		return entry
	}
	if err := checkRoom(c.config.League, entry.Team); err != nil {
		entry.Problems = []error{err}
	}
	return entry
}

func (c *Contest) refusal(entrant *Entrant, receipt summary.Receipt) summary.Submission {
	refusal := summary.Submission{Receipt: receipt, Message: "The team is refused."}
	if latest := c.State().Entrant(entrant.ID); latest != nil && latest.HasTeam() {
		refusal.Version = latest.Current
		refusal.Message = fmt.Sprintf("The team is refused, and version %d still plays.", latest.Current)
	}
	return refusal
}
