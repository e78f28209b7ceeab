// Hindsight is a 3D arena shooter in which what you see is what you hit. One
// binary hosts, joins and serves a match, and measures its own netcode.
package main

import (
	"context"
	"errors"
	"fmt"
)

// version is the release, or the commit's description in a build by make.
var version = "development"

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

func run(ctx context.Context, args []string, std streams) int {
	o, err := parse(args)
	switch {
	case err != nil:
	case o.help:
		fmt.Fprint(std.out, usage(o))
	case o.version:
		fmt.Fprintln(std.out, "hindsight", version)
	default:
		if o.command.live && !o.verify {
			var flush func()
			std, flush = std.unblocked()
			defer flush()
		}
		warnOfAssets(std.err, o.assets)
		err = o.command.run(ctx, o, std)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(std.err, "hindsight:", err)
	if _, bad := errors.AsType[usageError](err); bad {
		fmt.Fprintln(std.err, "See 'hindsight --help'.")
		return exitUsage
	}
	return exitFailure
}

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
