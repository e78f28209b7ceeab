package spool

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

// maxRecords is how many log records may wait for a blocked handler.
const maxRecords = 1024

// LogQueue takes the server's log records during its frame, and hands them to
// the caller's handler, which may block, on a goroutine of its own.
type LogQueue struct {
	wait       time.Duration
	records    chan *queuedRecord // by value, the empty queue would take 300 kB
	dropped    atomic.Int64
	stop, done chan struct{}
}

type queuedRecord struct {
	to     slog.Handler
	record slog.Record
}

// NewLogQueue returns a queue whose Close waits at most this long for the handler.
func NewLogQueue(wait time.Duration) *LogQueue {
	return &LogQueue{wait: wait, records: make(chan *queuedRecord, maxRecords), stop: make(chan struct{}), done: make(chan struct{})}
}

// Before returns a logger whose records reach log by way of the queue. log may be nil.
func (q *LogQueue) Before(log *slog.Logger) *slog.Logger {
	if log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(queuedHandler{log.Handler(), q})
}

// Run hands the records to their handlers until Close.
func (q *LogQueue) Run() {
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
func (q *LogQueue) write(r *queuedRecord) {
	_ = r.to.Handle(context.Background(), r.record)
	if len(q.records) > 0 {
		return
	}
	if dropped := q.dropped.Swap(0); dropped > 0 {
		slog.New(r.to).Warn("the log was blocked", "dropped", dropped)
	}
}

// Close lets Run write the records that are waiting, and end.
func (q *LogQueue) Close() {
	close(q.stop)
	select {
	case <-q.done:
	case <-time.After(q.wait):
	}
}

// queuedHandler is the slog.Handler that feeds a LogQueue.
type queuedHandler struct {
	slog.Handler
	queue *LogQueue
}

func (h queuedHandler) Handle(_ context.Context, r slog.Record) error {
	select {
	case h.queue.records <- &queuedRecord{h.Handler, r.Clone()}:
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
