package device

import (
	"errors"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/render/internal/input"
)

// The page's mouse.js holds the pointer lock. Ebitengine's is never raw, and does not tell when it is lost.
func pageMouse() js.Value { return js.Global().Get("hindsight").Get("mouse") }

func (d *Devices) capture() { pageMouse().Call("capture", d.captured) }

func (d *Devices) readMouse(p *input.Poll) {
	taken := pageMouse().Call("take", d.vars.Mouse == config.RawMouse)
	p.MouseX, p.MouseY = taken.Get("x").Float(), taken.Get("y").Float()
	p.CaptureLost, p.CaptureRefused = taken.Get("lost").Bool(), d.captured && taken.Get("free").Bool()
	if !taken.Get("offersRaw").Bool() {
		p.NotRaw = errors.New("this browser does not offer it on this system")
	}
}

// wheelTurn is in notches. A browser counts pixels, from 50 to 150 for a notch.
func wheelTurn() float64 {
	_, pixels := ebiten.Wheel()
	return max(-1, min(1, pixels/50))
}
