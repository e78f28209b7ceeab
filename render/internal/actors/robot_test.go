package actors

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// outside returns how far a point lies outside a hull, or something negative within it.
func outside(hull physics.Hull, at vec) float64 {
	if hull.Radius == 0 {
		low, high := hull.Box.Min.Sub(at), at.Sub(hull.Box.Max)
		return max(low[0], low[1], low[2], high[0], high[1], high[2])
	}
	axis := hull.B.Sub(hull.A)
	along := max(0, min(1, at.Sub(hull.A).Dot(axis)/axis.LenSqr()))
	return at.Sub(physics.Lerp(hull.A, hull.B, along)).Len() - hull.Radius
}

// inEveryPose draws a robot that runs, strafes, jumps, swims, aims, fires and
// flinches at random, and hands over its corners in the frame of its body.
func inEveryPose(who frame.Player, l livery, turned bool, check func(corners []vec, worst float64)) {
	random := rand.New(rand.NewPCG(1, 2))
	spread := func(r float64) float64 { return r * (2*random.Float64() - 1) }
	anywhere := func(r float64) vec { return vec{spread(r), spread(r), spread(r)} }
	var m motion
	var p pen
	var seen recorder
	for i := range 1200 {
		now := time.Duration(i) * 37 * time.Millisecond
		who.Body = physics.Quat{W: 1}
		if turned {
			who.Body = physics.AxisAngle(anywhere(1).Normalize(), spread(3))
		}
		who.Hull = physics.HullOf(who.Body, who.Ducked, who.Dead)
		who.OnGround, who.Swimming, who.Weapon = i%200 < 150 && !who.Free, i%200 > 175, rules.Weapon(i%8)
		who.Aim, who.Vel = physics.Aim{Yaw: physics.AngleOf(spread(180)), Pitch: physics.AngleOf(spread(89))}, anywhere(600)
		if i%17 == 0 {
			m.hurt.mark(now)
		} else if i%13 == 0 {
			m.fired.mark(now)
		}
		m.advance(&who, 0.2*random.Float64())
		seen.corners = seen.corners[:0]
		rows := [...]int{1440, 240, 60}[i%3]       // each has its own level of detail
		for _, side := range [...]float64{-1, 1} { // only the sides that face the camera are drawn
			p.begin(&seen, scene.View{Eye: vec{50, 60, 40}.Add(anywhere(20)).Mul(side), Orient: who.Body, FOV: 100, Height: rows})
			if who.Dead {
				p.wreck(rootOf(&who), l)
			} else {
				p.robot(&who, &m, l, now)
			}
		}
		worst, root := -100.0, rootOf(&who)
		for n, at := range seen.corners {
			worst, seen.corners[n] = max(worst, outside(who.Hull, at)), vec{at.Dot(root.x), at.Dot(root.y), at.Dot(root.z)}
		}
		check(seen.corners, worst)
	}
}

func TestEveryBodyStaysInsideItsHitShapeAndFillsIt(t *testing.T) {
	for b := range builds {
		t.Run(fmt.Sprint("build ", b), func(t *testing.T) { checkFit(t, livery{build: b}) })
	}
}

func checkFit(t *testing.T, l livery) {
	for _, c := range []struct {
		name   string
		who    frame.Player
		turned bool
	}{
		{"standing", frame.Player{}, false},
		{"ducked", frame.Player{Ducked: true}, false},
		{"dead", frame.Player{Dead: true}, false},
		{"flying upright", frame.Player{Free: true}, false},
		{"standing in a capsule", frame.Player{}, true},
		{"ducked in a capsule", frame.Player{Ducked: true}, true},
		{"flying in a capsule", frame.Player{Free: true}, true},
	} {
		box := physics.HullOf(physics.Quat{W: 1}, c.who.Ducked, c.who.Dead).Box
		room := box.Max.Sub(box.Min)
		farthest, width, height := -100.0, 1.0, 1.0
		inEveryPose(c.who, l, c.turned, func(corners []vec, worst float64) {
			span := physics.Bounds{Min: corners[0], Max: corners[0]}
			for _, at := range corners {
				span = span.Union(physics.Bounds{Min: at, Max: at})
			}
			size := span.Max.Sub(span.Min)
			farthest, width, height = max(farthest, worst), min(width, size[1]/room[1]), min(height, size[2]/room[2])
		})
		if farthest > 0 || width < 0.75 || height < 0.75 {
			t.Errorf("%s: %.2f u outside; at least %.0f%% of the width and %.0f%% of the height", c.name, farthest, 100*width, 100*height)
		}
	}
}

func TestAFlierLooksAlongTheBody(t *testing.T) {
	who := frame.Player{
		Free: true, Body: physics.AxisAngle(vec{0, 1, 0}, 1), Aim: physics.Aim{Yaw: physics.AngleOf(40), Pitch: physics.AngleOf(30)},
	}
	var m motion
	ahead := who.Body.Rotate(vec{1, 0, 0})
	if gun, eye := m.pose(&who, 0).grip.x, eyeOf(&who).x; gun.Sub(ahead).Len() > 1e-6 || eye.Sub(ahead).Len() > 1e-6 {
		t.Errorf("the gun points along %.2f and the eye along %.2f, want %.2f", gun, eye, ahead)
	}
}

func TestTheDeadToppleBeforeTheyLieInPieces(t *testing.T) {
	s := newStudio(t)
	head := s.Players[0].Pos.Add(vec{0, 0, 26})
	s.Players[0].Dead = true
	death := rules.Event{Kind: rules.EventDeath, Player: 1, Pos: vec{9000, 0, 0}}
	if at, later := s.after(time.Second, death), s.after(collapseTime); !at.comesWithin(8, head) || later.comesWithin(30, head) {
		t.Error("the head should start where it was, and end on the floor")
	}
}
