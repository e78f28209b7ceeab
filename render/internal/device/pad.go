package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/render/internal/input"
)

// readPads merges all the gamepads that have a known layout, so whichever is picked up works.
func (d *Devices) readPads() (pad input.Pad) {
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		for i, value := range pad.Buttons {
			pad.Buttons[i] = max(value, ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButton(i)))
		}
		pad.Move = further(pad.Move, id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
		pad.Look = further(pad.Look, id, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
	}
	return pad
}

// further returns a gamepad's stick if it is tilted more than other.
func further(other input.Stick, id ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) input.Stick {
	s := input.Stick{X: ebiten.StandardGamepadAxisValue(id, x), Y: ebiten.StandardGamepadAxisValue(id, y)}
	if s.X*s.X+s.Y*s.Y > other.X*other.X+other.Y*other.Y {
		return s
	}
	return other
}
