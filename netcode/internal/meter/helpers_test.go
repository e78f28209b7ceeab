package meter_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

const (
	ms        = time.Millisecond
	frameTime = 10 * ms
)

// fake is a client whose frames the test writes. It is player 0, and looks east from the origin at a wall 1000 u away.
type fake struct {
	meter *meter.Meter
	now   time.Duration
	// next is the frame to draw, and during is called while it is made, where a client would run its steps.
	next     frame.Frame
	during   func()
	down, up int
	command  rules.CommandID
}

// newFake returns a client that has drawn one frame. Truth may be nil.
func newFake(t *testing.T, truth *meter.Truth) *fake {
	t.Helper()
	m, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-500, -500, -100], max = [1000, 500, 200] }]
spawn = [{ at = [0, 0, -100] }]`))
	if err != nil {
		t.Fatal(err)
	}
	c := &fake{meter: meter.New(0, truth), next: frame.Frame{Map: m, Camera: frame.Camera{Orient: physics.Quat{W: 1}}}}
	c.meter.Began(0)
	c.draw(frame.Input{})
	return c
}

func (c *fake) Traffic() (down, up int) { return c.down, c.up }

func (c *fake) Frame(now time.Duration, _ frame.Input) *frame.Frame {
	if c.during != nil {
		c.during()
	}
	c.next.Time = now
	return &c.next
}

// draw has the meter measure the next frame.
func (c *fake) draw(in frame.Input) {
	c.now += frameTime
	c.meter.Frame(c, c.now, in)
	c.next.Events = nil
}

// wait draws frames on a live connection.
func (c *fake) wait(d time.Duration) {
	for end := c.now + d; c.now < end; {
		c.draw(frame.Input{})
	}
	c.meter.ReceivedSnapshot(c.now, &game.Snapshot{})
}

// predict tells the meter of a step as long as a frame, with this result.
func (c *fake) predict(p game.Player, out game.Outcome) rules.CommandID {
	c.command++
	out.Shot.Command = c.command
	c.meter.Predicted(&game.Command{ID: c.command, Msec: 10}, &p, &out)
	return c.command
}

func (c *fake) fire(w rules.Weapon) rules.CommandID {
	return c.predict(at(0), game.Outcome{Fired: true, Shot: game.Shot{Weapon: w}})
}

// show draws a frame with these players.
func (c *fake) show(players ...frame.Player) {
	c.next.Players = players
	c.draw(frame.Input{})
}

func (c *fake) report() meter.Report { return meter.Sum(wire.Stats{}, c.meter.Totals()) }

// at is a living player's state on the X axis. Its steps last as long as their commands say.
func at(x float64) game.Player {
	return game.Player{State: physics.State{Mode: physics.Normal, Pos: physics.Vec{x, 0, 0}}}
}

// box is a drawn player who is 30 u wide.
func box(id rules.PlayerID, x, y float64) frame.Player {
	return frame.Player{ID: id, Pos: physics.Vec{x, y, 0}, Hull: physics.Hull{Box: physics.Bounds{}.Grow(15)}}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
