package physics

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Limits of a brush.
const (
	maxCoord = 1 << 18 // u from the origin along each axis
	maxSides = 1024
)

// The ways in which sound planes can fail to make a brush.
var (
	errEmptyBrush     = errors.New("brush has no volume")
	errUnboundedBrush = fmt.Errorf("brush is open on one side or reaches past %d units", maxCoord)
)

// Plane is the points p with Dot(Normal, p) = Dist. Normal points to its front.
type Plane struct {
	Normal Vec
	Dist   float64
}

// Height returns how far v is in front of the plane, if Normal has unit length.
func (p Plane) Height(v Vec) float64 { return Dot(p.Normal, v) - p.Dist }

// Contents says what fills a volume. As a mask it says what stops a trace.
type Contents uint8

// The kinds of contents.
const (
	Solid      Contents = 1 << iota
	PlayerClip          // stops players but not shots
	Water
	Slime
	Lava
	Body // a living player
	// Ladder stops nothing, and is in none of the masks below. A solid ladder is two brushes of one shape.
	Ladder
)

// The usual masks.
const (
	MaskPlayer = Solid | PlayerClip | Body
	MaskShot   = Solid | Body
	MaskLiquid = Water | Slime | Lava
	MaskAll    = MaskPlayer | MaskLiquid
)

// Surface holds the properties of a brush's side.
type Surface uint8

// The properties of a side.
const (
	Slick    Surface = 1 << iota // no friction
	Harmless                     // no falling damage
	Sky
)

// Side is a face of a brush. Its plane's normal points out.
type Side struct {
	Plane
	Surface Surface
}

// Brush is a convex volume. It never changes once made.
type Brush struct {
	bounds   Bounds
	planes   []Side // the sides as given, then the bevels
	numSides int
	contents Contents
}

// NewBrush returns the volume behind all the sides. They may be in any order,
// repeated or redundant, and their normals may have any length.
func NewBrush(sides []Side, c Contents) (Brush, error) {
	sides, err := unitSides(sides)
	if err != nil {
		return Brush{}, err
	}
	var faces [][]Vec
	for i := range sides {
		if w := winding(sides, i); w != nil {
			faces = append(faces, w)
		}
	}
	corners := slices.Concat(faces...)
	if len(corners) == 0 {
		return Brush{}, errEmptyBrush
	}
	b := Brush{bounds: Bounds{corners[0], corners[0]}, planes: sides, numSides: len(sides), contents: c}
	for _, v := range corners {
		b.bounds = b.bounds.Union(Bounds{v, v})
	}
	if world := (Bounds{}).Grow(maxCoord); !world.Contains(b.bounds.Min) || !world.Contains(b.bounds.Max) {
		return Brush{}, errUnboundedBrush
	}
	if len(faces) < 4 {
		return Brush{}, errEmptyBrush
	}
	b.bevel(faces, corners)
	return b, nil
}

// unitSides returns a copy of sides with normals of unit length.
func unitSides(sides []Side) ([]Side, error) {
	if len(sides) > maxSides {
		return nil, fmt.Errorf("brush has %d sides; the limit is %d", len(sides), maxSides)
	}
	sides = slices.Clone(sides)
	for i, s := range sides {
		l := Length(s.Normal)
		dist := s.Dist / l
		if math.IsInf(l, 0) || math.IsInf(dist, 0) || math.IsNaN(dist) {
			return nil, fmt.Errorf("side %d of the brush is not a plane: normal %v, distance %v", i+1, s.Normal, s.Dist)
		}
		if math.Abs(l-1) > 1e-15 {
			sides[i].Plane = Plane{Normalize(s.Normal), dist}
		}
	}
	return sides, nil
}

// BoxBrush returns an axial box. Its sides face -X, +X, -Y, +Y, -Z and +Z, in that order.
func BoxBrush(b Bounds, c Contents) Brush {
	b = Spanning(b.Min, b.Max)
	sides := b.sides()
	return Brush{bounds: b, planes: sides[:], numSides: len(sides), contents: c}
}

// Bounds returns the least box that holds the brush.
func (b Brush) Bounds() Bounds { return b.bounds }

// Contents returns what fills the brush.
func (b Brush) Contents() Contents { return b.contents }

// sides returns the sides in the order given, with unit normals. The caller must not change them.
func (b Brush) sides() []Side { return b.planes[:b.numSides:b.numSides] }

func (b *Brush) contains(p Vec) bool {
	for _, s := range b.sides() {
		if s.Height(p) > 0 {
			return false
		}
	}
	return b.bounds.Contains(p)
}
