//go:build !unix

package main

import (
	"os"
	"syscall"
)

// stopSignals ask for an orderly end. Windows sends SIGTERM when the console closes or the user logs off.
func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

// keepRunningInBackground has nothing to do where there is no job control.
func keepRunningInBackground() {}

// surviveLostOutput has nothing to do where a failed write raises no signal.
func surviveLostOutput() {}
