package rig

import (
	"math"
	"math/rand/v2"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Marksman is a scripted shooter that makes hit tests hard: half of its shots pass within 2 u of a target's edge, inside or
// outside, so that a small error changes the verdict. It clicks only when the frame on screen shows the crosshair on its mark.
type Marksman struct {
	random *rand.Rand
	target rules.PlayerID
	mark   Mark
	fixed  bool
	last   physics.Vec // where the mark was from the eye, a frame ago
	trim   physics.Vec
	ready  bool
}

// Mark is an aim point on or beside a target, as the shooter sees the target.
type Mark struct {
	Edge Edge
	// Past is how far outside the edge it is, in u. Below zero is inside.
	Past float64
}

// Edge is a side of a target's outline.
type Edge uint8

// The edges.
const (
	Left Edge = iota
	Right
	Top
	edges
)

// onMark is how close to the mark the crosshair must be for a click, in u.
const onMark = 0.5

const (
	trimRange = 30   // u
	trimRate  = 0.15 // of the miss, in each frame
)

// NewMarksman returns a marksman that picks a new mark for each shot.
func NewMarksman(seed uint64) *Marksman {
	m := &Marksman{random: rand.New(rand.NewPCG(seed, 3)), target: rules.Nobody}
	m.pickMark()
	return m
}

// MarksmanAt returns a marksman that always aims at one mark.
func MarksmanAt(mark Mark) *Marksman { return &Marksman{mark: mark, fixed: true, target: rules.Nobody} }

func (m *Marksman) pickMark() {
	if m.fixed {
		return
	}
	m.mark = Mark{Edge: Edge(m.random.IntN(int(edges))), Past: (2*m.random.Float64() - 1) * (2 - onMark)}
	if m.random.IntN(2) == 0 {
		m.mark.Past = (2*m.random.Float64() - 1) * 20
	}
}

// Aim replaces the turning and firing of in, and tells whether there is a target.
func (m *Marksman) Aim(f *frame.Frame, in *frame.Input) bool {
	in.Held, in.Tapped = in.Held&^frame.Attack, in.Tapped&^frame.Attack
	if m.ready && !f.Self.Ready {
		m.pickMark()
		m.target = rules.Nobody
	}
	m.ready = f.Self.Ready
	target := m.pickTarget(f)
	if target == nil {
		m.target = rules.Nobody
		return false
	}
	to := m.mark.from(f, target)
	if target.ID != m.target {
		m.target, m.last = target.ID, to
	}
	forward := physics.Rotate(f.Camera.Orient, physics.Vec{1, 0, 0})
	if f.Self.Ready && physics.Dot(forward, to) > 0 && physics.Length(physics.Cross(forward, to)) < onMark {
		in.Tapped |= frame.Attack
	}
	// A turn shows only in the next frame, so lead by the last frame's movement. In free flight the view trails the mouse, so also
	// learn to lead by the miss that remains.
	miss := physics.MulAdd(to, -physics.Dot(to, forward), forward)
	if f.Self.Free && physics.Length(miss) < trimRange {
		m.trim = physics.MulAdd(m.trim, trimRate, miss)
	} else {
		m.trim = physics.Vec{}
	}
	want := physics.AimAlong(f.Self.Body, to.Add(to.Sub(m.last)).Add(m.trim))
	m.last = to
	in.Yaw, in.Pitch = (want.Yaw - f.Self.Aim.Yaw).Degrees(), (want.Pitch - f.Self.Aim.Pitch).Degrees()
	return true
}

// pickTarget keeps to one target while that target is in sight, and otherwise takes the nearest.
func (m *Marksman) pickTarget(f *frame.Frame) *frame.Player {
	var best *frame.Player
	nearest := math.Inf(1)
	for i := range f.Players {
		p := &f.Players[i]
		dist := physics.Distance(f.Self.Eye, p.Pos)
		if p.ID == m.target {
			dist = 0
		}
		if p.ID != f.Self.ID && !p.Dead && !p.Team.Allied(f.Self.Team) && dist < nearest &&
			!f.Trace(f.Self.Eye, p.Pos, physics.Hull{}, physics.MaskShot).Hit() {
			best, nearest = p, dist
		}
	}
	return best
}

// from returns the vector from the eye to the mark on a target.
func (k Mark) from(f *frame.Frame, target *frame.Player) physics.Vec {
	box := target.Hull.Bounds().Shift(target.Pos.Sub(f.Self.Eye))
	forward, right, up := physics.AimAlong(f.Self.Body, box.Centre()).Axes(f.Self.Body)
	outward := [edges]physics.Vec{Left: physics.Scale(right, -1), Right: right, Top: up}[k.Edge]
	if hull := target.Hull; hull.Radius > 0 {
		end := hull.A
		if physics.Dot(hull.B.Sub(hull.A), outward) > 0 {
			end = hull.B
		}
		return physics.MulAdd(target.Pos.Add(end).Sub(f.Self.Eye), hull.Radius+k.Past, outward)
	}
	// The outline of a box is made of its edges: try the middle of the upright ones, or of the top ones.
	var best physics.Vec
	furthest := math.Inf(-1)
	for i := range 4 {
		point := box.Centre()
		ends := [2]physics.Vec{box.Min, box.Max}
		if k.Edge == Top {
			point[i/2], point[2] = ends[i%2][i/2], box.Max[2]
		} else {
			point[0], point[1] = ends[i%2][0], ends[i/2][1]
		}
		if out := physics.Dot(point, outward) / math.Max(1, physics.Dot(point, forward)); out > furthest {
			best, furthest = point, out
		}
	}
	return physics.MulAdd(best, k.Past, outward)
}
