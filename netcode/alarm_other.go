//go:build !linux

package netcode

import (
	"context"
	"time"
)

// alarm wakes a server for its frames. alarm_linux.go has a cheaper one.
type alarm struct {
	timer  *time.Timer
	closed <-chan struct{}
	close  func()
}

func newAlarm() (*alarm, error) {
	ctx, cancel := context.WithCancel(context.Background())
	return &alarm{timer: time.NewTimer(time.Hour), closed: ctx.Done(), close: cancel}, nil
}

// set replaces the time until it rings.
func (a *alarm) set(in time.Duration) { a.timer.Reset(in) }

// wait returns true when it rings, and false once it is closed.
func (a *alarm) wait() bool {
	select {
	case <-a.timer.C:
		return true
	case <-a.closed:
		return false
	}
}
