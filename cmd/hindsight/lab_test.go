package main

import (
	"path/filepath"
	"testing"
)

func TestLabTakesABottleneckAndAnMTU(t *testing.T) {
	t.Parallel()
	out := start(t, "lab", "--seconds", "2", "--kbit-up", "96", "--kbit-down", "128", "--queue", "2000", "--mtu", "576").exits(0)
	wantParts(t, out, "96 kbit/s up, 128 kbit/s down, a queue of 2000 ms, MTU 576")
	start(t, "lab", "--mtu", "100").fails("no answer")
	misused := start(t, "lab", "--queue", "100")
	misused.exits(2)
	wantParts(t, misused.stderr.String(), "--queue needs a bottleneck")
}

func TestALabRunThatFailsToBeginKeepsItsFiles(t *testing.T) {
	t.Parallel()
	trace, record := writeFile(t, "trace.jsonl", "kept"), filepath.Join(t.TempDir(), "missing", "match.hsdemo")
	start(t, "lab", "--trace", trace, "--record", record).fails(record)
	if got := readFile(t, trace); got != "kept" {
		t.Errorf("the trace holds %q", got)
	}
}
