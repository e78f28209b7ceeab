package spool

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// disk blocks every write until it is released, and then fails with err, if that is set.
type disk struct {
	bytes.Buffer
	released chan struct{}
	err      error
	closed   bool
}

func stuckDisk() *disk { return &disk{released: make(chan struct{})} }

func (d *disk) Write(p []byte) (int, error) {
	<-d.released
	if d.err != nil {
		return 0, d.err
	}
	return d.Buffer.Write(p)
}

func (d *disk) Close() error { d.closed = true; return nil }

func small() Limits { return Limits{Bytes: 8, Wait: time.Second} }

func TestALogDropsWholeWritesAndSaysHowMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := stuckDisk()
		w := NewLog(d, small(), func(n int) []byte { return fmt.Appendf(nil, "[%d]", n) })
		for _, line := range []string{"one ", "to ", "three ", "4"} {
			fmt.Fprint(w, line)
			synctest.Wait()
		}
		close(d.released)
		synctest.Wait()
		fmt.Fprint(w, "five")
		if err := w.Close(); err != nil || d.String() != "one to [2]five" || d.closed {
			t.Errorf("wrote %q, closed %v: %v", d, d.closed, err)
		}
	})
}

func TestAFileFailsRatherThanLeaveAGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := stuckDisk()
		w := NewFile(d, small())
		for i, part := range []string{"one ", "too long", "3"} {
			if _, err := io.WriteString(w, part); errors.Is(err, ErrBehind) != (i > 0) {
				t.Errorf("writing %q: %v", part, err)
			}
		}
		close(d.released)
		if err := w.Close(); !errors.Is(err, ErrBehind) || d.String() != "one " || !d.closed {
			t.Errorf("wrote %q, closed %v: %v", d, d.closed, err)
		}
	})
}

func TestAFileReportsTheDisksError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := stuckDisk()
		d.err = syscall.ENOSPC
		close(d.released)
		w := NewFile(d, small())
		fmt.Fprint(w, "one")
		synctest.Wait()
		_, next := fmt.Fprint(w, "two")
		for _, err := range []error{next, w.Err(), w.Close()} {
			if !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestCloseGivesUpOnAStuckDestination(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, began := stuckDisk(), time.Now()
		defer close(d.released)
		w := NewFile(d, small())
		fmt.Fprint(w, "one")
		if err := w.Close(); !errors.Is(err, ErrBehind) || time.Since(began) != small().Wait {
			t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}
