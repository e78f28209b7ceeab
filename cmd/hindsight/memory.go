package main

import (
	"os"
	"runtime/debug"
)

// saveMemory halves the collector's usual headroom, unless GOGC sets it. Play makes
// so little garbage that this costs one short collection in ten seconds or so.
func saveMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
