package main

import (
	"io"
	"os"
	"sync"

	"hindsight/netcode"
)

// streams are the process's standard streams.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// unblocked returns streams whose readers can stop reading, or go away, without
// harm to a match. flush writes what is left, unless they are stuck.
func (s streams) unblocked() (_ streams, flush func()) {
	surviveLostOutput()
	out, err := netcode.Unblocked(s.out), netcode.Unblocked(s.err)
	spooled := streams{in: s.in, out: out, err: err}
	if file, ok := s.out.(*os.File); ok {
		spooled.out = spooledFile{out, file}
	}
	return spooled, func() {
		// A stuck stream has nowhere to be reported.
		var both sync.WaitGroup
		both.Go(func() { _ = out.Close() })
		both.Go(func() { _ = err.Close() })
		both.Wait()
	}
}

// spooledFile lets the console see whether the file behind a queue is a terminal, for its colours.
type spooledFile struct {
	io.Writer
	file *os.File
}

func (f spooledFile) Fd() uintptr { return f.file.Fd() }
