package level

import (
	"math"

	"hindsight/physics"
)

const itemRadius = 15 // u

// Zenith is the usual up.
func Zenith() physics.Vec { return physics.Vec{0, 0, 1} }

// Figure is something that can be stood on a floor.
type Figure struct {
	Hull  func(up physics.Vec) physics.Hull
	Base  float64 // u from its origin down to the floor
	Needs string  // for a message: the space that it takes
}

// PlayerFigure is a standing player.
func PlayerFigure() Figure {
	return Figure{PlayerHull, -PlayerHull(Zenith()).Box.Min[2], "a player needs a space 30 u wide and 56 u tall above it"}
}

// ItemFigure is an item.
func ItemFigure() Figure {
	return Figure{ItemHull, itemRadius, "an item needs a space 30 u wide and tall"}
}

// PlayerHull returns the hull of a player who stands with this up.
func PlayerHull(up physics.Vec) physics.Hull {
	return physics.HullOf(physics.Arc(Zenith(), up), false, false)
}

// ItemHull returns a box, or a ball where gravity would stand a box on its corner.
func ItemHull(up physics.Vec) physics.Hull {
	if up != Zenith() {
		return physics.Hull{Radius: itemRadius}
	}
	return physics.Hull{Box: physics.Bounds{}.Grow(itemRadius)}
}

// Space returns the box round a figure whose origin is at pos.
func (l *Level) Space(f Figure, pos physics.Vec) physics.Bounds {
	return f.Hull(l.PullAt(pos).Up).Bounds().Shift(pos)
}

// Touches tells whether a box overlaps a trigger of this kind.
func (l *Level) Touches(box physics.Bounds, kind TriggerKind) bool {
	for _, t := range l.Triggers {
		if t.Kind == kind && t.Touches(box) {
			return true
		}
	}
	return false
}

// Why a figure cannot be put somewhere. Each completes "the spawn at [0, 0, 0]".
const (
	OutsideRooms = "is outside every room"
	InWall       = "is in a wall: "
)

// Settle returns the origin of a figure whose base is at a point. It is lifted
// by up to a step, as it must be on a ramp, and dropped to the floor unless it is weightless.
func (l *Level) Settle(base physics.Vec, f Figure) (origin physics.Vec, problem string) {
	const step = 18
	pull := l.PullAt(base)
	pull = l.PullAt(physics.MulAdd(base, f.Base, pull.Up))
	if !l.Bounds.Contains(base) && !l.Bounds.Contains(physics.MulAdd(base, step, pull.Up)) {
		return origin, OutsideRooms
	}
	for lift := 0.25; lift < step+1; lift += 2 {
		from := physics.MulAdd(base, lift+f.Base, pull.Up)
		fall := l.Solid.Trace(from, physics.MulAdd(from, -l.longestFall(from, pull), pull.Up), f.Hull(pull.Up), physics.MaskPlayer)
		if fall.StartSolid {
			continue
		}
		if there := l.PullAt(fall.End); physics.Distance(there.Up, pull.Up) > 1e-6 {
			return origin, "falls into other gravity; put it on its floor"
		}
		return fall.End, ""
	}
	return origin, InWall + f.Needs
}

// longestFall returns how far something can drop before it has passed all of the map.
func (l *Level) longestFall(from physics.Vec, pull physics.Pull) (depth float64) {
	if pull.Strength == 0 {
		return 0
	}
	for axis, up := range pull.Up {
		depth += math.Max(float64(up*(from[axis]-l.Bounds.Min[axis])), float64(up*(from[axis]-l.Bounds.Max[axis])))
	}
	return depth
}
