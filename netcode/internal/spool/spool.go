// Package spool puts a bounded queue in front of a writer that can block, such
// as a terminal, a pipe or a disk, so that the caller never waits for it.
package spool

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// ErrBehind means that the destination did not take the data in time.
var ErrBehind = errors.New("writing cannot keep up")

// Limits bound what a slow destination can cost.
type Limits struct {
	Bytes int           // the most that may wait to be written
	Wait  time.Duration // the longest that Close waits for them
}

// Writer is an io.WriteCloser whose Write never blocks. A goroutine of its own
// writes to the destination, in order. It is safe for concurrent use.
type Writer struct {
	limits  Limits
	out     io.Writer
	markGap func(dropped int) []byte // nil if nothing may be dropped
	done    chan struct{}            // closed when the goroutine has ended

	mutex   sync.Mutex // guards the rest
	wake    sync.Cond
	queue   []byte
	writing int // bytes that the goroutine has taken from the queue and not yet written
	dropped int // writes dropped since the last gap was marked
	closed  bool
	err     error
}

// NewFile returns a Writer for data that is useless with a gap in it. After a
// full queue or an error of file's, every call fails with that cause, and file
// holds a prefix of what was written. Close closes file.
func NewFile(file io.WriteCloser, limits Limits) *Writer {
	return start(&Writer{limits: limits, out: file}, file.Close)
}

// NewLog returns a Writer for lines of text. While its queue is full it drops
// whole writes, and then writes markGap(how many) in their place. Errors of out's
// are ignored, since a log has nowhere to report them. Close leaves out open.
func NewLog(out io.Writer, limits Limits, markGap func(dropped int) []byte) *Writer {
	return start(&Writer{limits: limits, out: out, markGap: markGap}, func() error { return nil })
}

func start(w *Writer, closeOut func() error) *Writer {
	w.wake.L, w.done = &w.mutex, make(chan struct{})
	go func() {
		defer close(w.done)
		w.drain()
		err := closeOut()
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.fail(err)
	}()
	return w
}

// Write queues a copy of p.
func (w *Writer) Write(p []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	waiting := w.writing + len(w.queue)
	switch {
	case w.err != nil:
		return 0, w.err
	case w.closed:
		return 0, os.ErrClosed
	case w.dropped == 0 && waiting+len(p) <= w.limits.Bytes:
		w.queue = append(w.queue, p...)
	case w.markGap != nil:
		w.dropped++
	default:
		w.fail(fmt.Errorf("%w: %d bytes are waiting", ErrBehind, waiting+len(p)))
		return 0, w.err
	}
	w.wake.Signal()
	return len(p), nil
}

// Err returns the failure that ended the writing, or nil.
func (w *Writer) Err() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.err
}

// Close waits until the queue is written, but no longer than Limits.Wait. It
// returns the first failure.
func (w *Writer) Close() error {
	w.mutex.Lock()
	w.closed = true
	w.wake.Signal()
	w.mutex.Unlock()
	select {
	case <-w.done:
	case <-time.After(w.limits.Wait):
		w.mutex.Lock()
		w.fail(fmt.Errorf("%w: gave up after %v", ErrBehind, w.limits.Wait))
		w.mutex.Unlock()
	}
	return w.Err()
}

// fail keeps the first error. The caller holds the mutex.
func (w *Writer) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// drain writes the queue until it is closed and empty, or a file has failed.
func (w *Writer) drain() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var batch []byte
	for {
		for len(w.queue) == 0 && w.dropped == 0 {
			if w.closed {
				return
			}
			w.wake.Wait()
		}
		if w.dropped > 0 {
			w.queue = append(w.queue, w.markGap(w.dropped)...)
			w.dropped = 0
		}
		batch, w.queue = w.queue, batch[:0]
		w.writing = len(batch)
		w.mutex.Unlock()
		_, err := w.out.Write(batch)
		w.mutex.Lock()
		w.writing = 0
		if err != nil && w.markGap == nil {
			w.fail(err)
			return
		}
	}
}
