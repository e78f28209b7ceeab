package netcode

import (
	"context"
	"fmt"
	"io"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/spool"
	"hindsight/netcode/internal/store"
)

// CreateOutput opens a file for a recording or a report. What the file held stays
// until the first write, so a run that fails to begin loses nothing.
//
// Deprecated: It is not netcode, and is exported only for the hindsight command. Use os.Create.
func CreateOutput(path string) (io.WriteCloser, error) { return store.Demos{}.Create(path) }

// Verify simulates a recording again, checks every verdict and the state hash,
// and says what it found. One that a crash cut short is checked up to the cut.
func Verify(path string) (string, error) { return demofile.Verify(store.Demos{}, path) }

// Describe reads the recording at r.Path, and returns r with its map and length, or its fault. It stops early if ctx ends.
func Describe(ctx context.Context, r frame.Recording) frame.Recording {
	return demofile.Describe(ctx, store.Demos{}, r)
}

// Unblocked returns a writer of lines that never blocks, so that a terminal stopped by Ctrl+S or a
// full pipe cannot stall a match. While out is far behind, it drops lines and then says how many.
// Close waits up to a second for the rest to be written, and leaves out open.
//
// Deprecated: It is not netcode, and is exported only for the hindsight command. HostOptions.Log may block without it.
func Unblocked(out io.Writer) io.WriteCloser {
	return spool.NewLog(out, spool.Limits{Bytes: 1 << 20, Wait: time.Second}, func(dropped int) []byte {
		return fmt.Appendf(nil, "hindsight: %d lines were dropped, since the output was blocked\n", dropped)
	})
}
