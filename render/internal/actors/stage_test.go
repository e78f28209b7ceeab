package actors

import (
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// extent is a sink that measures.
type extent struct{ physics.Bounds }

func (*extent) InView(vec, float64) bool { return true }

func (*extent) Overlay() {}

func (e *extent) Add(_ scene.Style, corners []scene.Corner) {
	for _, c := range corners {
		e.Bounds = e.Union(physics.Bounds{Min: c.Pos, Max: c.Pos})
	}
}

func TestRobotStaysInsideItsHitBoxAndFillsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	spread := func(r float64) float64 { return r * (2*random.Float64() - 1) }
	upright := physics.Quat{W: 1}
	for _, pose := range []frame.Player{{}, {Ducked: true}, {Dead: true}} {
		hull := physics.HullOf(upright, pose.Ducked, pose.Dead).Box
		seen := &extent{physics.Bounds{Min: hull.Centre(), Max: hull.Centre()}}
		var m motion
		var p pen
		for i := range 4000 {
			who := pose
			who.Body, who.OnGround, who.Weapon = upright, i%200 < 150, rules.Weapon(i%8)
			who.Swimming = i%200 > 175
			who.Aim = physics.Aim{Yaw: physics.AngleOf(spread(180)), Pitch: physics.AngleOf(spread(89))}
			who.Vel = vec{spread(600), spread(600), 0}
			m.advance(&who, 0.2*random.Float64())
			p.begin(seen, scene.View{Eye: vec{spread(80), spread(80), spread(80)}, Orient: upright, FOV: 100, Height: 720})
			root := basisOf(vec{}, physics.Aim{Yaw: who.Aim.Yaw}.Orient(upright))
			if who.Dead {
				p.wreck(root, livery{})
			} else {
				p.robot(&who, &m, livery{}, 0)
			}
		}
		if !hull.Contains(seen.Min) || !hull.Contains(seen.Max) || hull.Grow(-3).Contains(seen.Max) || seen.Max[2] < hull.Max[2]-3 {
			t.Errorf("ducked %v, dead %v: the model spans %.1f in %v", pose.Ducked, pose.Dead, seen.Bounds, hull)
		}
	}
}

func TestRailTrailStartsBesideTheEyeAndLastsAsLongAsAsked(t *testing.T) {
	var s Stage
	trails := func() (found []effect) {
		for _, e := range s.effects {
			if e.kind == trailEffect {
				found = append(found, e)
			}
		}
		return found
	}
	f := frame.Frame{Self: frame.Self{Body: physics.Quat{W: 1}}, Events: []rules.Event{{Kind: rules.EventTrail, Weapon: rules.Rail, End: vec{0, 500, 0}}}}
	s.Advance(&f, time.Second)
	f.Events, f.Time = nil, 999*time.Millisecond
	if s.Advance(&f, time.Second); len(trails()) != 1 || trails()[0].pos.Sub(vec{4, 0, -1}).Len() > 1e-6 {
		t.Fatalf("trails: %+v", trails())
	}
	f.Time = time.Second
	if s.Advance(&f, time.Second); len(trails()) != 0 {
		t.Error("the trail outlives its time")
	}
}
