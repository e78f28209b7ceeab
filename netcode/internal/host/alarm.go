package host

import "time"

// alarm wakes a server for its frames.
type alarm interface {
	// set replaces the time until it rings. Calls must not overlap.
	set(in time.Duration)
	// run calls ring each time that it rings, and perhaps once at the start, until it is closed.
	run(ring func())
	close()
}

// timerAlarm is an alarm on a Go timer. alarm_linux.go has a cheaper one.
type timerAlarm struct {
	timer  *time.Timer
	closed chan struct{}
}

func newTimerAlarm() (alarm, error) {
	return &timerAlarm{timer: time.NewTimer(time.Hour), closed: make(chan struct{})}, nil
}

func (a *timerAlarm) set(in time.Duration) { a.timer.Reset(in) }

func (a *timerAlarm) run(ring func()) {
	for {
		select {
		case <-a.timer.C:
			ring()
		case <-a.closed:
			return
		}
	}
}

func (a *timerAlarm) close() { close(a.closed) }
