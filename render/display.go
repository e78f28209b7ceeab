package render

import "time"

// display keeps the window as the cvars say.
type display struct {
	vsync, fullscreen bool
	due               time.Time // of the next frame
}

// pace waits until the next frame is due. It does not run faster to catch up after a late frame.
func (d *display) pace(maxFPS int) {
	if maxFPS <= 0 {
		return
	}
	now := time.Now()
	d.due = d.due.Add(time.Second / time.Duration(maxFPS))
	if d.due.Before(now) {
		d.due = now
	}
	time.Sleep(d.due.Sub(now))
}
