package physics

import (
	"math"
	"testing"
)

// restHeight is the height of a standing player's origin above the floor.
const restHeight = -feet + Gap

func box(x0, y0, z0, x1, y1, z1 float64) Brush {
	return BoxBrush(Bounds{Vec{x0, y0, z0}, Vec{x1, y1, z1}}, Solid)
}

// floor has its top at Z = 0.
func floor() Brush { return box(-30000, -30000, -64, 30000, 30000, 0) }

func filled(b Brush, c Contents) Brush {
	b.contents = c
	return b
}

func mustBrush(sides []Side, c Contents) Brush {
	b, err := NewBrush(sides, c)
	if err != nil {
		panic(err)
	}
	return b
}

// posed returns b turned about the origin and then moved.
func posed(b Brush, q Quat, at Vec) Brush {
	var sides []Side
	for _, s := range b.sides() {
		n := Rotate(q, s.Normal)
		sides = append(sides, Side{Plane{n, s.Dist + Dot(n, at)}, s.Surface})
	}
	return mustBrush(sides, b.contents)
}

func surfaced(b Brush, s Surface) Brush {
	var sides []Side
	for _, side := range b.sides() {
		sides = append(sides, Side{side.Plane, s})
	}
	return mustBrush(sides, b.contents)
}

// sloped returns b tilted about the Y axis so that its top rises towards +X.
func sloped(b Brush, degrees float64) Brush {
	return posed(b, AxisAngle(Vec{0, -1, 0}, degrees*math.Pi/180), Vec{})
}

// player drives Move in a scene that is built upright and then turned by Body.
type player struct {
	State
	params Params
	world  World
	msec   int
	pull   Pull
	// turn is added to the next step's yaw, in radians. It turns the body, which is finer than an Angle.
	turn float64
}

func newPlayer(body Quat, at Vec, scene ...Brush) *player {
	var brushes []Brush
	for _, b := range scene {
		brushes = append(brushes, posed(b, body, Vec{}))
	}
	return &player{
		State{Pos: Rotate(body, at), Body: body}, DefaultParams(), NewTree(brushes), 8, Pull{Up: Rotate(body, Vec{0, 0, 1}), Strength: 1}, 0,
	}
}

// standing returns a player at rest above the origin, on the floor.
func standing(body Quat, scene ...Brush) *player {
	p := newPlayer(body, Vec{0, 0, restHeight}, append(scene, floor())...)
	p.step(Input{})
	return p
}

func upright() Quat { return Quat{W: 1} }

// eachUp runs a test upright, on a wall, on the ceiling and at seeded angles, with gravity to match.
func eachUp(t *testing.T, test func(t *testing.T, body Quat)) {
	for _, c := range []struct {
		name string
		body Quat
	}{
		{"upright", upright()},
		{"wall", AxisAngle(Vec{1, 0, 0}, math.Pi/2)},
		{"ceiling", AxisAngle(Vec{0, 1, 0}, math.Pi)},
		{"leaning", AxisAngle(Vec{0, 1, 0}, 0.5)},
		{"odd", AxisAngle(Vec{3, -1, 2}, 2.1)},
	} {
		t.Run(c.name, func(t *testing.T) { test(t, c.body) })
	}
	for d, i := newDice(7), 0; i < 8; i++ {
		body := d.quat()
		t.Run("seeded", func(t *testing.T) { test(t, body) })
	}
}

func (p *player) step(in Input) Outcome {
	in.Pull = p.pull
	in.Msec = p.msec
	if body := p.Body; p.turn != 0 {
		p.Body, p.turn = MulQuat(body, AxisAngle(Vec{0, 0, 1}, p.turn)), 0
		defer func() { p.Body = body }()
	}
	return Move(&p.State, in, &p.params, p.world)
}

func (p *player) run(steps int, in Input) {
	for range steps {
		p.step(in)
	}
}

// land steps until the player lands, and returns the steps taken and the greatest height.
func (p *player) land(t *testing.T, in Input) (steps int, apex float64, out Outcome) {
	t.Helper()
	for steps = 1; steps < 2000; steps++ {
		out = p.step(in)
		apex = max(apex, p.height())
		if out.Landed {
			return steps, apex, out
		}
	}
	t.Fatalf("never landed: %+v", p.State)
	return
}

// pos and vel are in the scene's upright frame.
func (p *player) pos() Vec { return Unrotate(p.Body, p.Pos) }
func (p *player) vel() Vec { return Unrotate(p.Body, p.Vel) }

func (p *player) setVel(v Vec)    { p.Vel = Rotate(p.Body, v) }
func (p *player) height() float64 { return p.pos()[2] - restHeight }
func (p *player) speed() float64  { return math.Hypot(p.vel()[0], p.vel()[1]) }
func (p *player) grounded() bool  { return p.Flags&OnGround != 0 }

func (p *player) inSolid() bool {
	return p.world.Trace(p.Pos, p.Pos, p.Hull(), MaskPlayer).StartSolid
}

func ahead() Input { return Input{Forward: 127} }
func jump() Input  { return Input{Up: 127} }

func heading(degrees float64) Input { return Input{Forward: 127, Aim: Aim{Yaw: AngleOf(degrees)}} }

func near(t reporter, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.10g, want %.10g ± %g", what, got, want, tolerance)
	}
}

func nearVec(t reporter, what string, got, want Vec, tolerance float64) {
	t.Helper()
	if !(Distance(got, want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %g", what, got, want, tolerance)
	}
}

func equal[T comparable](t reporter, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// reporter is what the tests of package testing and of rapid have in common.
type reporter interface {
	Helper()
	Errorf(format string, args ...any)
}
