package level

import (
	"math"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// Mover is a part of a level that moves: its motion, as maps.Mover explains it, and its shape.
type Mover struct {
	Kind               MoverKind
	Shift, Pivot, Axis physics.Vec
	Turn               float64
	Stroke, Wait       int64
	Path               []Stop
	Damage             int
	Crushes            bool
	Shot, Swings       bool
	Lead               int64

	Brushes []Volume
	Sheets  []Patch
	Models  []Model

	// A reader gives Opens only what the file names. Package compile completes it, and fills in the other two.
	Opens   []int
	Solid   *physics.Tree
	Trigger physics.Bounds
}

// MoverKind says what drives a mover.
type MoverKind uint8

// The kinds of mover.
const (
	Door MoverKind = iota
	Button
	Lift
	Train
	Rotator
)

// Stop is a point on a train's round.
type Stop struct {
	Shift        physics.Vec
	Wait, Travel int64 // ms
}

// Restless tells whether it moves by the clock alone, so that nothing can set it off.
func (k MoverKind) Restless() bool { return k == Train || k == Rotator }

// Millis returns how many ms a distance takes at a speed. It is at least 1.
func Millis(distance, speed float64) int64 {
	return max(1, int64(math.Round(math.Abs(distance/speed)*1000)))
}

// Bounds returns the box round its brushes.
func (m *Mover) Bounds() physics.Bounds {
	b := geom.Nothing()
	for _, v := range m.Brushes {
		b = b.Union(v.Bounds)
	}
	return b
}
