//go:build !js

package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/render/internal/input"
	"hindsight/render/internal/rawmouse"
)

func (d *Devices) capture() {
	mode := ebiten.CursorModeVisible
	if d.captured {
		mode = ebiten.CursorModeCaptured
	}
	ebiten.SetCursorMode(mode)
}

// readMouse puts raw motion in place of the cursor's. It comes whichever window has the focus.
func (d *Devices) readMouse(p *input.Poll) {
	var raw rawmouse.Motion
	if raw, p.NotRaw = d.raw.Take(); p.NotRaw == nil && d.vars.Mouse == config.RawMouse && d.captured && p.Focused {
		p.MouseX, p.MouseY = raw.X, raw.Y
	}
}

// wheelTurn is in notches.
func wheelTurn() float64 {
	_, turned := ebiten.Wheel()
	return turned
}
