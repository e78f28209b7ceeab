// Package demofile writes, verifies and describes demos in a Store. Package demo has the format.
package demofile

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/spool"
	"hindsight/netcode/internal/timing"
)

// Store keeps demos by name.
type Store interface {
	// Create opens a demo for writing. What it held stays until the first write. Writes may block.
	Create(name string) (io.WriteCloser, error)
	// Open opens a demo for reading. One that is played is kept in memory, unless the result is also an io.ReaderAt and an io.Seeker.
	Open(name string) (io.ReadCloser, error)
}

// A demo is written on a goroutine of its own. These limits bound what a slow disk can cost.
const (
	maxBacklog = 4 * limits.MapSize // bytes; a block may hold a whole map
	finishWait = 10 * time.Second
)

// Recording is a demo that is being written. The zero value is none.
type Recording struct {
	Recorder *demo.Recorder
	name     string
	out      *spool.Writer
}

// Create waits for the store. The recorder later calls failed, once, if the demo cannot be written.
func Create(store Store, name string, failed func(line string)) (Recording, error) {
	file, err := store.Create(name)
	if err != nil {
		return Recording{}, fmt.Errorf("cannot record: %w", err)
	}
	out := spool.NewFile(file, spool.Limits{Bytes: maxBacklog, Wait: finishWait})
	recorder := demo.NewRecorder(out)
	recorder.Failed = func(err error) { failed(fmt.Sprintf("the recording to %s has stopped: %v", name, err)) }
	return Recording{Recorder: recorder, name: name, out: out}, nil
}

// Busy returns an error if there is a recording that has not failed.
func (r Recording) Busy() error {
	if r.out == nil || r.Recorder.Stopped() {
		return nil
	}
	return fmt.Errorf("already recording to %s; stoprecord ends that", r.name)
}

// Finish waits until the store has the whole demo.
func (r Recording) Finish() error {
	if r.out == nil {
		return nil
	}
	r.Recorder.Failed = nil
	_ = r.Recorder.Flush() // Close returns the same error
	if err := r.out.Close(); err != nil {
		return fmt.Errorf("the recording %s is incomplete: %w", r.name, err)
	}
	return nil
}

// Verify simulates a demo again, checks every verdict and the state hash, and says what it found.
// A demo that a crash cut short is checked up to the cut.
func Verify(store Store, name string) (string, error) {
	file, err := store.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	checked, err := demo.Verify(bufio.NewReader(file))
	found := fmt.Sprintf("%s: %.1f s, %d steps and %d verdicts, all as recorded; state hash %016x",
		name, checked.Length.Seconds(), checked.Steps, checked.Verdicts, checked.Hash)
	if errors.Is(err, demo.ErrCut) && checked.Steps > 0 {
		return found + "\n" + err.Error() + " there", nil
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return found, nil
}

// Describe fills in the map and the length of a demo in a list, or what is wrong with it. It reads the whole file.
func Describe(ctx context.Context, store Store, r frame.Recording) frame.Recording {
	var summary demo.Summary
	file, err := store.Open(r.Path)
	if err == nil {
		defer file.Close()
		summary, err = demo.Summarise(ctx, bufio.NewReader(file))
	}
	r.Read, r.Map, r.Maps, r.Length = true, summary.Map, summary.Maps, timing.Duration(summary.Length())
	if err != nil {
		r.Fault = err.Error()
	}
	return r
}
