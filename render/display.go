package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
)

// display keeps the window as the cvars say.
type display struct {
	vsync, fullscreen bool
	due               time.Time // of the next frame
}

func (d *display) open(vars *config.Window) {
	d.vsync, d.fullscreen = vars.VSync, vars.Fullscreen
	ebiten.SetVsyncEnabled(d.vsync)
	ebiten.SetFullscreen(d.fullscreen)
}

// follow applies any change, and reports whether there was one.
func (d *display) follow(vars *config.Window) bool {
	changed := d.vsync != vars.VSync || d.fullscreen != vars.Fullscreen
	if changed {
		d.open(vars)
	}
	return changed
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
