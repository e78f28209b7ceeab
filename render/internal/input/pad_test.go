package input

import (
	"math"
	"slices"
	"testing"

	"hindsight/config"
	"hindsight/game/frame"
)

func (d *desk) push(key config.Key, value float64) frame.Input {
	keys := padKeys()
	d.pad.Buttons[slices.Index(keys[:], key)] = value
	return d.frame()
}

func TestSticksRunAndTurnOutsideTheirDeadZone(t *testing.T) {
	const fullTurn = 200 * 0.05 // degrees in a frame
	for _, c := range []struct {
		move, look                 Stick
		forward, right, yaw, pitch float64
	}{
		{move: Stick{0.1, -0.15}, look: Stick{-0.14, 0.14}},
		{move: Stick{0, -1}, look: Stick{1, 0}, forward: 1, yaw: -fullTurn},
		{move: Stick{-0.6, 0}, look: Stick{0, -0.6}, right: -0.5, pitch: fullTurn / 4},
		{move: Stick{1, 1}, forward: -math.Sqrt2 / 2, right: math.Sqrt2 / 2},
	} {
		d := newDesk()
		d.vars.PadDeadZone, d.vars.PadSpeed, d.pad = 0.2, 200, Pad{Move: c.move, Look: c.look}
		in := d.frame()
		if math.Abs(in.Forward-c.forward)+math.Abs(in.Right-c.right)+math.Abs(in.Yaw-c.yaw)+math.Abs(in.Pitch-c.pitch) > 1e-9 {
			t.Errorf("%+v gave %+v", c, in)
		}
	}
}

func TestATriggerAtItsEdgeFiresOnce(t *testing.T) {
	d, taps := newDesk(), 0
	for _, value := range []float64{0.3, 0.52, 0.48, 0.52, 0.4, 0.55} {
		if d.push("pad_rt", value).Tapped == frame.Attack {
			taps++
		}
	}
	if held := d.push("pad_rt", 0.1).Held; taps != 1 || held != 0 {
		t.Errorf("%d taps, and %d is still held", taps, held)
	}
}

func TestStartOpensTheMenuWhereTheStickIsTheCross(t *testing.T) {
	d := newDesk()
	d.push(Escape, 1)
	d.pad.Move = Stick{0.6, 0.75}
	if in := d.frame(); in != (frame.Input{}) || !slices.Equal(d.menu, []config.Key{"pad_down"}) {
		t.Errorf("the game got %+v, and the menu %q", in, d.menu)
	}
}

func TestAPadDoesNothingOutOfFocus(t *testing.T) {
	d := newDesk()
	d.pad.Move.Y = -1
	d.push("pad_rt", 1)
	if in := d.Read(Poll{Now: d.now, Pad: d.pad}); in != (frame.Input{}) {
		t.Errorf("got %+v", in)
	}
}

func TestEveryPadKeyThatCanBeBoundIsRead(t *testing.T) {
	read := padKeys()
	for _, key := range config.Keys() {
		if key.OnPad() && !slices.Contains(read[:], key) {
			t.Errorf("no button is named %s", key)
		}
	}
}
