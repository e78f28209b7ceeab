package netcode

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"sync/atomic"
	"time"

	"hindsight/netcode/internal/spool"
)

const (
	// maxRecords is how many log records, and maxOutput how many bytes of text, may wait for a stuck terminal.
	maxRecords = 1024
	maxOutput  = 1 << 20
	// outputWait is how long a stuck terminal may delay the end.
	outputWait = time.Second
)

// Unblocked returns a writer of lines that never blocks, so that a terminal stopped by Ctrl+S or a
// full pipe cannot stall a match. While out is far behind, it drops lines and then says how many.
// Close waits up to a second for the rest to be written, and leaves out open.
func Unblocked(out io.Writer) io.WriteCloser {
	return spool.NewLog(out, spool.Limits{Bytes: maxOutput, Wait: outputWait}, func(dropped int) []byte {
		return fmt.Appendf(nil, "hindsight: %d lines were dropped, since the output was blocked\n", dropped)
	})
}

// logQueue takes the server's log records during its frame, and hands them to
// the caller's handler, which may block, on a goroutine of its own.
type logQueue struct {
	records    chan queuedRecord
	dropped    atomic.Int64
	stop, done chan struct{}
}

type queuedRecord struct {
	to     slog.Handler
	record slog.Record
}

func newLogQueue() *logQueue {
	return &logQueue{records: make(chan queuedRecord, maxRecords), stop: make(chan struct{}), done: make(chan struct{})}
}

// before returns a logger whose records reach log by way of the queue. log may be nil.
func (q *logQueue) before(log *slog.Logger) *slog.Logger {
	if log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(queuedHandler{log.Handler(), q})
}

func (q *logQueue) run() {
	defer close(q.done)
	for {
		select {
		case r := <-q.records:
			q.write(r)
		case <-q.stop:
			for range len(q.records) {
				q.write(<-q.records)
			}
			return
		}
	}
}

// write ignores errors, since a log has nowhere to report them.
func (q *logQueue) write(r queuedRecord) {
	_ = r.to.Handle(context.Background(), r.record)
	if len(q.records) > 0 {
		return
	}
	if dropped := q.dropped.Swap(0); dropped > 0 {
		slog.New(r.to).Warn("the log was blocked", "dropped", dropped)
	}
}

func (q *logQueue) close() {
	close(q.stop)
	select {
	case <-q.done:
	case <-time.After(outputWait):
	}
}

// queuedHandler is the slog.Handler that feeds a logQueue.
type queuedHandler struct {
	slog.Handler
	queue *logQueue
}

func (h queuedHandler) Handle(_ context.Context, r slog.Record) error {
	select {
	case h.queue.records <- queuedRecord{h.Handler, r.Clone()}:
	default:
		h.queue.dropped.Add(1)
	}
	return nil
}

func (h queuedHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return queuedHandler{h.Handler.WithAttrs(attrs), h.queue}
}

func (h queuedHandler) WithGroup(name string) slog.Handler {
	return queuedHandler{h.Handler.WithGroup(name), h.queue}
}
