package skipcorrection_test

import (
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/skipcorrection"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// runner is a player who runs east down a long room, and the server's track of it.
type runner struct {
	track    *skipcorrection.Track
	seat     game.Seat
	frame    skipcorrection.Frame
	arrivals timing.JitterBuffer
	body     game.Body // as last published
}

const frameTime rules.Millis = 16

func newRunner(smooth bool) *runner {
	room, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-500, -500, 0], max = [8000, 500, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		panic(err)
	}
	r := &runner{track: skipcorrection.New(new(wire.Stats)), seat: game.Seat{Player: game.NewPlayer(), Vitals: game.Vitals{Health: 100}}}
	r.seat.Player.Mode, r.seat.Player.Pos = physics.Normal, physics.Vec{0, 0, 25}
	r.frame = skipcorrection.Frame{Length: frameTime, Snapshot: new(game.Snapshot), World: &game.Scene{Map: room}, Smooth: smooth}
	return r
}

func (r *runner) catchUp() {
	var out game.Outcome
	for p := &r.seat.Player; p.Clock <= r.frame.Snapshot.Time; {
		c := game.Command{Msec: 8, Forward: 127}
		p.Step(0, &c, nil, r.frame.World, &out)
		r.track.Record(&c, out.Aim, p, r.frame.World, r.frame.Now)
	}
	r.arrivals.Arrive(r.frame.Now, r.seat.Player.Clock)
}

// publish runs a frame, and returns how far the published player has moved in it.
func (r *runner) publish() float64 {
	before := r.body.Pos[0]
	r.body = r.track.Publish(&r.frame, &r.seat, skipcorrection.Pace{Arrivals: &r.arrivals})
	r.frame.Snapshot.Time += frameTime
	r.frame.Now = timing.Duration(r.frame.Snapshot.Time)
	return float64(r.body.Pos[0]-before) / game.PosGrid
}

func TestAPlayerIsExtrapolatedThroughAGapAndThenShownStalled(t *testing.T) {
	for smooth, want := range map[bool][2]float64{true: {70, 85}, false: {0, 0}} {
		r := newRunner(smooth)
		for range 100 {
			r.catchUp()
			r.publish()
		}
		truth := r.seat.Player
		for range 60 {
			r.publish()
		}
		lead := float64(r.body.Pos[0])/game.PosGrid - truth.Pos[0]
		if lead < want[0]-0.1 || lead > want[1]+0.1 || (r.body.Flags&game.Stalled != 0) != smooth {
			t.Errorf("smooth %v: shown %.1f u ahead, with flags %b", smooth, lead, r.body.Flags)
		}
		if r.seat.Player != truth {
			t.Errorf("smooth %v: the true state has changed", smooth)
		}
	}
}

func TestACorpseLeavesTheTrack(t *testing.T) {
	r := newRunner(true)
	for frame := range 200 {
		if frame == 100 {
			r.seat.Health = 0 // the client has not heard, and runs on
		}
		r.catchUp()
		r.publish()
	}
	behind := r.seat.Player.Pos[0] - float64(r.body.Pos[0])/game.PosGrid
	if r.body.Flags&game.Dead == 0 || behind < 400 {
		t.Errorf("the body is %.0f u behind the commands, with flags %b", behind, r.body.Flags)
	}
}
