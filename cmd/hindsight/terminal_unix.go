//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// keepRunningInBackground makes a read of the terminal fail in 'hindsight serve &',
// where it would otherwise suspend the whole process.
func keepRunningInBackground() { signal.Ignore(syscall.SIGTTIN) }
