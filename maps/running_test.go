package maps

import (
	"math"
	"slices"
	"testing"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// A map with gravity volumes has no grid of floors, so these tests explore it with real movement.

const (
	strideMsec = 25
	clearSpeed = 270 // u/s; a bend of 30 degrees in the floor leaves more of a full run
)

// runner is a player who obeys a map's gravity, pads and teleporters.
type runner struct {
	physics.State
	m      *Map
	harm   int // from landings
	ported bool
}

func runnerAt(m *Map, pos physics.Vec) runner {
	return runner{State: physics.State{Pos: pos, Body: physics.Arc(level.Zenith(), m.PullAt(pos).Up)}, m: m}
}

func (r *runner) box() physics.Bounds { return r.Hull().Bounds().Shift(r.Pos) }

func (r *runner) supported() bool { return r.Flags&(physics.OnGround|physics.Free) != 0 }

func (r *runner) step(in physics.Input) {
	params := physics.DefaultParams()
	in.Msec, in.Pull = strideMsec, r.m.PullAt(r.Pos)
	if out := physics.Move(&r.State, in, &params, r.m.Solid); out.Landed && out.GroundSurface&physics.Harmless == 0 {
		r.harm += physics.FallDamage(out.ImpactSpeed, false, 0)
	}
	for _, t := range r.m.Triggers {
		switch {
		case !t.Box.Overlaps(r.box()):
		case t.Kind == Teleporter:
			r.State, r.ported = runnerAt(r.m, t.Target).State, true
		case t.Kind == Pad:
			pull := r.m.PullAt(t.Box.Centre())
			r.Vel = physics.PadVelocity(t.Box.Centre(), t.Target, pull.Up, params.Gravity*pull.Strength)
			r.Flags &^= physics.OnGround
		}
	}
}

// land waits up to five seconds for a floor.
func (r *runner) land() bool {
	for i := 0; i < 5000/strideMsec && !r.supported(); i++ {
		r.step(physics.Input{})
	}
	return r.supported()
}

// dash returns the runner about 80 u on, having started at full speed.
func (r runner) dash(in physics.Input) runner {
	local := physics.Vec{float64(in.Forward), -float64(in.Right), float64(in.Up)}
	r.Vel = physics.Rotate(r.Body, local.Normalize().Mul(320))
	for range 250 / strideMsec {
		r.step(in)
	}
	return r
}

// explore dashes every way from each place that it finds. It returns the places, and those that lead to each.
func explore(t *testing.T, m *Map) (places []runner, sources map[int][]int) {
	const cellSize = 64
	places, sources = []runner{runnerAt(m, m.Spawns[0].Pos)}, map[int][]int{}
	places[0].land()
	known := map[[3]float64]int{}
	for i := 0; i < len(places); i++ {
		ways := []physics.Input{{Forward: 127}, {Forward: -127}, {Right: 127}, {Right: -127}}
		if places[i].Flags&physics.Free != 0 {
			ways = append(ways, physics.Input{Up: 127}, physics.Input{Up: -127})
		}
		for _, in := range ways {
			r := places[i].dash(in)
			if !r.land() || m.Solid.Trace(r.Pos, r.Pos, r.Hull(), physics.MaskPlayer).StartSolid {
				t.Fatalf("from %.0f a player gets stuck at %.0f", places[i].Pos, r.Pos)
			}
			cell := [3]float64{math.Round(r.Pos[0] / cellSize), math.Round(r.Pos[1] / cellSize), math.Round(r.Pos[2] / cellSize)}
			if _, ok := known[cell]; !ok {
				known[cell], places = len(places), append(places, r)
			}
			sources[known[cell]] = append(sources[known[cell]], i)
		}
	}
	return places, sources
}

func eachWithGravities(t *testing.T, test func(*testing.T, *Map)) {
	for _, name := range Builtin() {
		if m := mustLoad(t, name); len(m.Gravities) > 0 {
			t.Run(name, func(t *testing.T) { test(t, m) })
		}
	}
}

func TestUnderAnyGravityAllIsReachedAndNothingTraps(t *testing.T) {
	eachWithGravities(t, func(t *testing.T, m *Map) {
		places, sources := explore(t, m)
		reached := func(pos physics.Vec) bool {
			return slices.ContainsFunc(places, func(r runner) bool {
				return physics.Distance(r.Pos, pos) < 80 && !m.Solid.Trace(r.Pos, pos, physics.Hull{}, physics.MaskPlayer).Hit()
			})
		}
		for _, s := range m.Spawns {
			if !reached(s.Pos) {
				t.Errorf("no route leads to the spawn at %.0f", s.Pos)
			}
		}
		for _, item := range m.Items {
			if !reached(item.Pos) {
				t.Errorf("no route leads to the %v at %.0f", item.Kind, item.Pos)
			}
		}
		var queue []int
		for i, r := range places {
			if physics.Distance(r.Pos, m.Spawns[0].Pos) < 128 {
				queue = append(queue, i)
			}
		}
		for ; len(queue) > 0; queue = queue[1:] {
			queue = append(queue, sources[queue[0]]...)
			delete(sources, queue[0])
		}
		for i := range sources {
			t.Fatalf("no way back from %d places, such as %.0f", len(sources), places[i].Pos)
		}
	})
}

func TestUnderAnyGravityPlayersAppearAtRestFacingOpenSpace(t *testing.T) {
	eachWithGravities(t, func(t *testing.T, m *Map) {
		arrivals := slices.Clone(m.Spawns)
		for _, gate := range m.Triggers {
			if gate.Kind == Teleporter {
				arrivals = append(arrivals, Spawn{gate.Target, gate.Yaw})
			}
		}
		for _, s := range arrivals {
			r, aim := runnerAt(m, s.Pos), physics.Aim{Yaw: s.Yaw}
			for range 20 {
				r.step(physics.Input{Aim: aim})
			}
			if !r.supported() || physics.Distance(r.Pos, s.Pos) > 1 {
				t.Errorf("one who appears at %.0f drifts to %.0f", s.Pos, r.Pos)
			}
			for range 600 / strideMsec {
				r.step(physics.Input{Aim: aim, Forward: 127})
			}
			if r.ported || physics.Length(r.Vel) < clearSpeed {
				t.Errorf("one who runs on from %.0f meets something at %.0f", s.Pos, r.Pos)
			}
		}
	})
}

func TestUnderAnyGravityPadsThrowFarOntoSafeFloor(t *testing.T) {
	eachWithGravities(t, func(t *testing.T, m *Map) {
		for _, pad := range m.Triggers {
			if pad.Kind != Pad {
				continue
			}
			middle := runnerAt(m, physics.MulAdd(pad.Box.Centre(), 22, m.PullAt(pad.Box.Centre()).Up))
			for _, offset := range []physics.Vec{{}, {40}, {-40}, {0, 40}, {0, -40}} {
				r := runnerAt(m, middle.Pos.Add(physics.Rotate(middle.Body, offset)))
				if !r.land() || r.harm > 0 || r.ported || physics.Distance(r.Pos, middle.Pos) < 300 {
					t.Errorf("thrown from %.0f, a player ends at %.0f with %d damage", middle.Pos, r.Pos, r.harm)
				}
			}
		}
	})
}

func TestALapOfEachPartOfOrbitIsRunWithoutAJolt(t *testing.T) {
	m := mustLoad(t, "orbit")
	for name, lap := range map[string]struct{ feet, heading physics.Vec }{
		"planetoid":        {physics.Vec{0, 0, 384}, physics.Vec{1, 0.35, 0}},
		"vault":            {physics.Vec{0, 40, 1120}, physics.Vec{1, 0, 0}},
		"vault, sideways":  {physics.Vec{0, 0, 1120}, physics.Vec{0, 1, 0}},
		"vault, by corner": {physics.Vec{0, 0, 1120}, physics.Vec{1, 1, 0}},
		"drum":             {physics.Vec{0, 0, -1792}, physics.Vec{0, 1, 0}},
	} {
		pos, _ := m.drawn.level.Settle(lap.feet, level.PlayerFigure())
		r := runnerAt(m, pos)
		in := physics.Input{Forward: 127, Aim: physics.AimAlong(r.Body, lap.heading)}
		for turned, msec := 0.0, 0; turned < 2*math.Pi; msec += strideMsec {
			before := r.Up()
			r.step(in)
			turn := physics.Distance(before, r.Up())
			turned += turn
			if turn > 0.1 || msec > 500 && physics.Length(r.Vel) < clearSpeed || r.ported || msec > 12000 {
				t.Errorf("%s: after %d ms, at %.0f, the runner turns by %.2f at %.0f u/s",
					name, msec, r.Pos, turn, physics.Length(r.Vel))
				break
			}
		}
	}
}
