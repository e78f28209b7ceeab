package input

import (
	"math"

	"hindsight/config"
	"hindsight/game/frame"
)

// Pad is the state of a gamepad with the standard layout.
type Pad struct {
	Buttons    [padButtons]float64 // 0 to 1, in the order of padKeys
	Move, Look Stick
}

// Stick is a tilt, from -1 to 1: to the right, and towards the player.
type Stick struct{ X, Y float64 }

const (
	padButtons = 16
	// A trigger or a stick is pressed at one threshold and released at a lower one.
	// With this hysteresis, a finger that rests at the edge makes no stream of presses.
	pressTilt, releaseTilt = 0.5, 0.35
)

// padKeys names the buttons in the order of the W3C's standard gamepad. Start acts as Esc.
func padKeys() [padButtons]config.Key {
	return [...]config.Key{
		"pad_a", "pad_b", "pad_x", "pad_y", "pad_lb", "pad_rb", "pad_lt", "pad_rt",
		"pad_back", Escape, "pad_ls", "pad_rs", "pad_up", "pad_down", "pad_left", "pad_right",
	}
}

// padReader turns a gamepad's states into presses and releases.
type padReader struct {
	down   [padButtons]bool
	events []Event
}

// read lets the left stick double as the D-pad while in a menu.
func (r *padReader) read(p Pad, inMenu bool) []Event {
	if inMenu {
		cross := p.Buttons[padButtons-4:]
		for i, tilt := range [...]float64{-p.Move.Y, p.Move.Y, -p.Move.X, p.Move.X} {
			if tilt >= max(math.Abs(p.Move.X), math.Abs(p.Move.Y)) {
				cross[i] = max(cross[i], tilt)
			}
		}
	}
	r.events = r.events[:0]
	for i, key := range padKeys() {
		if down := p.Buttons[i] > pressTilt || r.down[i] && p.Buttons[i] > releaseTilt; down != r.down[i] {
			r.down[i] = down
			r.events = append(r.events, Event{Key: key, Down: down})
		}
	}
	return r.events
}

// steer adds the sticks to the input of a frame that lasted that many seconds.
func (p *Pad) steer(in *frame.Input, vars *config.Window, seconds float64) {
	move, look := p.Move.beyond(vars.PadDeadZone), p.Look.beyond(vars.PadDeadZone)
	in.Forward, in.Right = max(-1, min(1, in.Forward-move.Y)), max(-1, min(1, in.Right+move.X))
	// The rate grows with the square of the tilt, which leaves room for fine aim.
	turn := math.Hypot(look.X, look.Y) * vars.PadSpeed * seconds
	if vars.PadInvert {
		look.Y = -look.Y
	}
	in.Yaw, in.Pitch = in.Yaw-look.X*turn, in.Pitch-look.Y*turn
}

// beyond applies a radial dead zone. The result starts from zero at the zone's edge.
func (s Stick) beyond(deadZone float64) Stick {
	tilt := math.Hypot(s.X, s.Y)
	if tilt <= deadZone {
		return Stick{}
	}
	scale := (min(tilt, 1) - deadZone) / (1 - deadZone) / tilt
	return Stick{s.X * scale, s.Y * scale}
}
