package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"
)

// stopWait is how long an orderly end may take. Only a file that cannot be read or written holds it up so long.
const stopWait = 15 * time.Second

// stopOnSignal returns a context that ends when a signal asks the process to. A second
// signal changes nothing, since a closing terminal or a service manager often sends two.
func stopOnSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	context.AfterFunc(ctx, func() {
		time.Sleep(stopWait)
		stop()
		time.AfterFunc(time.Second, func() { os.Exit(exitFailure) }) // in case standard error is stuck too
		fmt.Fprintf(os.Stderr, "hindsight: %v, and the work in hand did not end within %v\n", context.Cause(ctx), stopWait)
		os.Exit(exitFailure)
	})
	return ctx
}
