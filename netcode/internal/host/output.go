package host

import (
	"log/slog"
	"time"

	"hindsight/netcode/internal/spool"
)

// output takes what the server prints and logs, and never blocks it.
type output struct {
	// Log is the server's log.
	Log             *slog.Logger
	logQueue        *spool.LogQueue
	lines, warnings chan string
}

const (
	// maxLines is how many console lines may wait before more are dropped.
	maxLines = 1024
	// logWait is how long a blocked log may delay Close.
	logWait = time.Second
)

func newOutput(log *slog.Logger) output {
	queue := spool.NewLogQueue(logWait)
	return output{Log: queue.Before(log), logQueue: queue, lines: make(chan string, maxLines), warnings: make(chan string, maxLines)}
}

// Lines returns the lines that the server prints.
func (o *output) Lines() <-chan string { return o.lines }

// Warnings returns those of the Lines that say that something is wrong.
func (o *output) Warnings() <-chan string { return o.warnings }

func (o *output) print(line string) {
	select {
	case o.lines <- line:
	default:
	}
}

func (o *output) warn(line string) {
	o.print(line)
	select {
	case o.warnings <- line:
	default:
	}
}
