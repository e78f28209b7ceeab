//go:build unix

package main

import (
	"os"
	"os/signal"
	"syscall"
)

// stopSignals ask for an orderly end. Under nohup, SIGHUP stays ignored.
func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGXCPU}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// keepRunningInBackground makes a read of the terminal fail in 'hindsight serve &',
// where it would otherwise suspend the whole process.
func keepRunningInBackground() { signal.Ignore(syscall.SIGTTIN) }

// surviveLostOutput keeps a write from killing the process if its pipe is
// closed, and from suspending it in the background of a terminal with tostop set.
func surviveLostOutput() { signal.Ignore(syscall.SIGPIPE, syscall.SIGTTOU) }
