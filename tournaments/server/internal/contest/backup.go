package contest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// Backup calls send with a temporary file that is the whole database as it was at one moment.
func (c *Contest) Backup(ctx context.Context, send func(*os.File)) error {
	if err := c.copying.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.copying.Release(1)
	folder, err := os.MkdirTemp("", "rw1-backup-")
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotStored, err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "contest.db")
	if err := c.records.Copy(path); err != nil {
		return fmt.Errorf("%w in %s: %w", ErrNotStored, folder, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	send(file)
	return nil
}
