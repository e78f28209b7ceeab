package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"hindsight/netcode"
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

func TestLabRunsAClientForEachPing(t *testing.T) {
	t.Parallel()
	var r netcode.Report
	must(t, json.Unmarshal([]byte(start(t, "lab", "--seconds", "1", "--pings", "200, 20,0", "--json").exits(0)), &r))
	if p := r.Players; len(p) != 3 || p[0].PingMs != 200 || p[1].PingMs != 20 || p[2].PingMs != 0 {
		t.Errorf("the players are %+v", p)
	}
	for args, want := range map[string]string{
		"--pings=": `"" is not a ping`, "--pings=20,,5": `"" is not a ping`, "--pings=20,fast": `"fast" is not a ping`,
		"--pings=-1": "from 0 to 5000", "--pings=NaN": "from 0 to 5000", "--pings=1,2,3 --bots=62": "room for 2",
		"--pings=20 --ping=5": "with --ping", "--pings=20 --clients=1": "with --clients", "--pings=20 --compare": "not take --pings",
	} {
		misused := start(t, append([]string{"lab"}, strings.Fields(args)...)...)
		misused.exits(2)
		wantParts(t, misused.stderr.String(), want)
	}
}

func TestALabRunThatFailsToBeginKeepsItsFiles(t *testing.T) {
	t.Parallel()
	trace, record := writeFile(t, "trace.jsonl", "kept"), filepath.Join(t.TempDir(), "missing", "match.hsdemo")
	start(t, "lab", "--trace", trace, "--record", record).fails(record)
	if got := readFile(t, trace); got != "kept" {
		t.Errorf("the trace holds %q", got)
	}
}
