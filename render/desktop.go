//go:build !js

package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
)

// This file and browser_js.go have what differs between a window and a page.

const inBrowser = false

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

func (*display) hidden() bool { return false }

func letFramesRun() {}
