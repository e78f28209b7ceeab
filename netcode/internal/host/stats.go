package host

import (
	"fmt"
	"io"
	"time"

	"hindsight/netcode/internal/matchstats"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/spool"
)

// The figures are written on a goroutine of their own. These limits bound what a slow disk can cost.
const (
	statsBacklog = 4 << 20 // bytes
	statsWait    = 5 * time.Second
)

// KeepStats writes a line to a file for each match that ends from now on. The Driver closes the file.
func (d *Driver) KeepStats(file io.WriteCloser) error {
	return d.swapStats(spool.NewFile(file, spool.Limits{Bytes: statsBacklog, Wait: statsWait}))
}

// swapStats closes the writer that it replaces.
func (d *Driver) swapStats(w *spool.Writer) error {
	d.Do(func(*server.Server) { w, d.stats = d.stats, w })
	if w == nil {
		return nil
	}
	if err := w.Close(); err != nil {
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
