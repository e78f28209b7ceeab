package nav

import (
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// world is the map as bots plan with it: doors open, lifts down, and trains away.
// A trace names the mover that it hits by its index, from 1.
type world struct {
	solid    *physics.Tree
	parts    []part
	crushers []crusher
}

// part is a mover in the pose that is planned with.
type part struct {
	mover  *maps.Mover
	pose   maps.Pose
	reach  physics.Bounds
	absent bool
}

// crusher is a box that a deadly mover passes through.
type crusher struct {
	box   physics.Bounds
	mover int
}

func newWorld(m *maps.Map, switches []Switch) world {
	w := world{solid: m.Solid, parts: make([]part, len(m.Movers))}
	for i := range m.Movers {
		mover, phase := &m.Movers[i], int64(0)
		if mover.Kind == maps.Button || mover.Kind == maps.Door && opens(m, switches, i) {
			phase = mover.Stroke
		}
		w.parts[i] = posed(mover, phase)
		w.parts[i].absent = mover.Kind == maps.Train
		if mover.Crushes && mover.Restless() {
			w.addCrusher(i)
		}
	}
	return w
}

func posed(m *maps.Mover, phase int64) part {
	const turnedBox = 8 // u that a box which turns with a mover reaches further
	pose := m.PoseAt(phase)
	return part{mover: m, pose: pose, reach: m.Reach(pose).Grow(turnedBox)}
}

func triggered(m *maps.Mover) bool { return m.Trigger != physics.Bounds{} }

// opens tells whether a player can open a door by walking somewhere.
func opens(m *maps.Map, switches []Switch, door int) bool {
	return triggered(&m.Movers[door]) || slices.ContainsFunc(switches, func(sw Switch) bool { return slices.Contains(sw.shut, door) })
}

func (w *world) addCrusher(i int) {
	m := w.parts[i].mover
	if m.Kind == maps.Rotator {
		box := m.Solid.Bounds()
		for eighth := range int64(8) {
			box = box.Union(m.Reach(m.PoseAt(m.Stroke * eighth / 8)))
		}
		w.crushers = append(w.crushers, crusher{box, i})
	}
	for k, stop := range m.Path {
		box, next := m.Solid.Bounds(), m.Path[(k+1)%len(m.Path)]
		w.crushers = append(w.crushers, crusher{box.Shift(stop.Shift).Union(box.Shift(next.Shift)), i})
	}
}

// crusherAt returns the crusher whose path a box is in, from 1.
func (w *world) crusherAt(box physics.Bounds) uint8 {
	for _, c := range w.crushers {
		if box.Overlaps(c.box) {
			return uint8(c.mover + 1)
		}
	}
	return 0
}

func (w *world) crushes(box physics.Bounds) bool { return w.crusherAt(box) != 0 }

// with runs some trials while a mover stands at another phase.
func (w *world) with(mover int, phase int64, trials func()) {
	usual := w.parts[mover]
	w.parts[mover] = posed(usual.mover, phase)
	trials()
	w.parts[mover] = usual
}

func (w *world) Contents(p physics.Vec, mask physics.Contents) physics.Contents {
	return w.solid.Contents(p, mask)
}

func (w *world) Trace(from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	best := w.solid.Trace(from, to, hull, mask)
	if len(w.parts) == 0 {
		return best
	}
	box := hull.Bounds()
	path := box.Shift(from).Union(box.Shift(best.End))
	for i := range w.parts {
		if p := &w.parts[i]; !p.absent && path.Overlaps(p.reach) {
			if t := p.mover.Trace(p.pose, from, to, hull, mask); !t.StartSolid && t.Fraction < best.Fraction {
				t.Entity, t.StartSolid = physics.Entity(i+1), best.StartSolid
				best = t
			}
		}
	}
	return best
}
