package maps

import (
	"math"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Mover is a part of a map that moves: a door, a button, a lift, a train or a
// rotating floor. Its pose is a pure function of its phase, a time in ms: how far
// it is through its stroke, or for one that never rests, the server's clock.
type Mover struct {
	Kind MoverKind
	// Solid holds its brushes where they are at phase 0.
	Solid *physics.Tree

	// A stroke shifts it by Shift, and turns it by Turn degrees about Axis through Pivot,
	// in Stroke ms. A Rotator repeats its stroke for ever, and its Turn is 360 either way.
	Shift       physics.Vec
	Pivot, Axis physics.Vec
	Turn        float64
	Stroke      int64
	// Wait is how long it stays at the end of its stroke once nobody holds it there, in ms.
	Wait int64
	// Path is a Train's round, which starts with no shift.
	Path []Stop

	// Trigger, unless it is empty, is where a player sets off a Door or a Button.
	// A Lift starts when someone stands on it.
	Trigger physics.Bounds
	// Opens lists the movers that it sets off when it is set off, by index.
	Opens []int
	// Damage is done every 100 ms to a player who blocks it. Unless it Crushes, it then turns back.
	Damage  int
	Crushes bool
	// Shot tells that a hit or a blast sets it off.
	Shot bool
	// Swings makes a Rotator a pendulum, which turns by Turn each way in a Stroke. It is Lead ms ahead of the clock.
	Swings bool
	Lead   int64
}

// MoverKind says what drives a mover.
type MoverKind uint8

// The kinds of mover. A door may slide or swing; a drawbridge is a door.
const (
	Door    = MoverKind(level.Door)
	Button  = MoverKind(level.Button)
	Lift    = MoverKind(level.Lift)
	Train   = MoverKind(level.Train)
	Rotator = MoverKind(level.Rotator)
)

// MaxMovers is the most movers in a map.
const MaxMovers = level.MaxMovers

// Stop is a point on a train's round.
type Stop struct {
	Shift physics.Vec
	// Wait is how long it rests here, and Travel how long it then takes to the next, in ms.
	Wait, Travel int64
}

// Restless tells whether the mover follows the clock alone, as a train or a rotator does.
func (m *Mover) Restless() bool { return level.MoverKind(m.Kind).Restless() }

// Pose is where a mover is: turned about its pivot, and then shifted.
type Pose struct {
	Pivot, Shift physics.Vec
	Turn         physics.Quat
}

// PoseAt returns the pose at a phase, with the same bits on every CPU.
func (m *Mover) PoseAt(phase int64) Pose {
	pose := Pose{Pivot: m.Pivot, Turn: physics.Quat{W: 1}}
	switch m.Kind {
	case Train:
		pose.Shift = m.along(phase)
		return pose
	case Rotator:
		phase = (phase + m.Lead) % m.Stroke
	default:
		phase = max(0, min(phase, m.Stroke))
	}
	frac := float64(phase) / float64(m.Stroke)
	if m.Swings {
		frac = physics.Sin(float64(2 * math.Pi * frac))
	}
	pose.Shift = physics.Scale(m.Shift, frac)
	if m.Turn != 0 && phase != 0 {
		pose.Turn = physics.AxisAngle(m.Axis, float64(m.Turn*frac)*(math.Pi/180))
	}
	return pose
}

// round returns how long a train takes to come back, in ms.
func (m *Mover) round() (total int64) {
	for _, stop := range m.Path {
		total += stop.Wait + stop.Travel
	}
	return total
}

func (m *Mover) along(phase int64) physics.Vec {
	round := m.round()
	phase = (phase%round + round) % round
	for i, stop := range m.Path {
		phase -= stop.Wait
		if phase < stop.Travel {
			return physics.Lerp(stop.Shift, m.Path[(i+1)%len(m.Path)].Shift, float64(max(0, phase))/float64(max(1, stop.Travel)))
		}
		phase -= stop.Travel
	}
	return physics.Vec{}
}

func (p Pose) turned() bool { return p.Turn.V != physics.Vec{} }

// ToWorld returns where a point of the mover at phase 0 is in this pose.
func (p Pose) ToWorld(point physics.Vec) physics.Vec {
	if p.turned() {
		point = physics.Rotate(p.Turn, point.Sub(p.Pivot)).Add(p.Pivot)
	}
	return point.Add(p.Shift)
}

// ToLocal undoes ToWorld.
func (p Pose) ToLocal(point physics.Vec) physics.Vec {
	point = point.Sub(p.Shift)
	if p.turned() {
		point = physics.Unrotate(p.Turn, point.Sub(p.Pivot)).Add(p.Pivot)
	}
	return point
}

// Trace sweeps a hull against the mover in a pose. An axis-aligned box cannot be rotated into the mover's frame. So if the
// mover turns about Z, the box turns with it; and if the mover tilts, the capsule that fits inside the box is used.
func (m *Mover) Trace(pose Pose, from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	if pose.turned() {
		if box := hull.Box; (m.Axis[0] != 0 || m.Axis[1] != 0) && box != (physics.Bounds{}) {
			r := min(box.Max[0]-box.Min[0], box.Max[2]-box.Min[2]) / 2
			hull = physics.Hull{A: physics.Vec{0, 0, box.Min[2] + r}, B: physics.Vec{0, 0, box.Max[2] - r}, Radius: r}
		}
		hull.A, hull.B = physics.Unrotate(pose.Turn, hull.A), physics.Unrotate(pose.Turn, hull.B)
	}
	t := m.Solid.Trace(pose.ToLocal(from), pose.ToLocal(to), hull, mask)
	t.End = physics.Lerp(from, to, t.Fraction)
	if pose.turned() {
		t.Normal = physics.Rotate(pose.Turn, t.Normal)
	}
	return t
}

// TurnedHull is how much further than its bounds a player's hull can reach against a turned mover, in u.
const TurnedHull = 8

// Reach returns a box that holds the mover in a pose.
func (m *Mover) Reach(pose Pose) physics.Bounds {
	rest := m.Solid.Bounds()
	if !pose.turned() {
		return rest.Shift(pose.Shift)
	}
	centre := pose.ToWorld(rest.Centre())
	return physics.Bounds{Min: centre, Max: centre}.Grow(physics.Distance(rest.Min, rest.Max) / 2)
}
