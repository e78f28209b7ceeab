package host

import (
	"fmt"
	"time"

	"hindsight/netcode/internal/matchstats"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/spool"
)

// The figures are written on a goroutine of their own. These limits bound what a slow disk can cost.
const (
	statsBacklog = 4 << 20 // bytes
	statsWait    = 5 * time.Second
)

// openStats starts to keep the matches' figures, if the storage has a place for them.
func (d *Driver) openStats(storage Storage) error {
	if storage.Stats == nil {
		return nil
	}
	file, err := storage.Stats()
	if err != nil {
		return fmt.Errorf("cannot keep the matches' figures: %w", err)
	}
	d.stats = spool.NewFile(file, spool.Limits{Bytes: statsBacklog, Wait: statsWait})
	return nil
}

// closeStats comes once the server has stopped, or has failed to start.
func (d *Driver) closeStats() error {
	if d.stats == nil {
		return nil
	}
	if err := d.stats.Close(); err != nil {
		return fmt.Errorf("the matches' figures are incomplete: %w", err)
	}
	return nil
}

// finished is called under the server's lock.
func (d *Driver) finished(s lobby.Summary) {
	if d.stats == nil {
		return
	}
	if _, err := d.stats.Write(matchstats.Line(s, time.Now())); err != nil {
		line := fmt.Sprintf("cannot keep the match's figures: %v", err)
		d.warn(line)
		d.Log.Error(line)
	}
}
