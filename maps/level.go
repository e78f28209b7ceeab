package maps

import (
	"image"
	"sync/atomic"

	"hindsight/assets"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// level is what a map file says, in terms that owe nothing to its format.
// All space starts as rock. Rooms carve it, then brushes are put in; where
// faces coincide, the later one shows.
type level struct {
	rooms     []volume
	brushes   []volume
	paints    []volume
	sheets    []patch       // drawn from both sides
	seeds     []physics.Vec // if there are any, only the space that is joined to them is drawn
	machines  []machine
	lights    []light
	materials []material
	sky       Sky
	ambient   assets.Color // reaches every surface, less in corners
	skyLight  assets.Color // on a surface that sees nothing but sky
}

// volume is a convex piece of a level.
type volume struct {
	shape    geom.Convex
	bounds   physics.Bounds
	skins    []skin // by Facet.Index
	contents physics.Contents
	fake     bool // drawn, but stops nothing
	glass    bool // solid, but drawn like a fake, so that what is behind it shows
	coat     coat // for paint only
	line     int
}

// skin is how a side looks. The texture's coordinates are the distances from
// two planes, whose normals are scaled to tiles.
type skin struct {
	material int // noMaterial is not drawn
	u, v     physics.Plane
}

// coat is the materials that paint gives to surfaces, each of which may be noMaterial.
type coat struct {
	byFacing [facings]int
	replaces int
}

const noMaterial = -1

type material struct {
	assets.Material
	surface physics.Surface
	pixels  image.Point // the size of its picture, if it has one
}

// light shines from a point, or from the nearest point of a line.
type light struct {
	from, to physics.Vec
	color    assets.Color
	radius   float64
}

// facing sorts sides by where their normals point.
type facing int

const (
	east facing = iota
	north
	west
	south
	up
	down
	facings
)

func facingOf(n physics.Vec) facing {
	switch {
	case n[2] > 0.5:
		return up
	case n[2] < -0.5:
		return down
	case n[1] > max(n[0], -n[0]):
		return north
	case -n[1] > max(n[0], -n[0]):
		return south
	case n[0] > 0:
		return east
	}
	return west
}

// skinFor lays a material on a plane in step with the world's grid, so that
// the pattern runs on from one brush to the next.
func (l *level) skinFor(material int, normal physics.Vec) skin {
	right, down := geom.Axes(normal)
	perUnit := 1 / l.materials[material].Span
	return skin{material, physics.Plane{Normal: right.Mul(perUnit)}, physics.Plane{Normal: down.Mul(perUnit)}}
}

// fittedSkin stretches one tile over a side.
func fittedSkin(material int, f geom.Facet) skin {
	across := func(direction physics.Vec) physics.Plane {
		lo := direction.Dot(f.Polygon[0])
		hi := lo
		for _, p := range f.Polygon {
			lo, hi = min(lo, direction.Dot(p)), max(hi, direction.Dot(p))
		}
		size := max(hi-lo, geom.Epsilon)
		return physics.Plane{Normal: direction.Mul(1 / size), Dist: lo / size}
	}
	right, down := geom.Axes(f.Plane.Normal)
	return skin{material, across(right), across(down)}
}

// volumeSet finds volumes by place.
type volumeSet struct {
	all   []volume
	index *geom.Index
	work  *atomic.Int64 // roughly, in tests of a box
}

func newVolumeSet(all []volume) volumeSet {
	boxes := make([]physics.Bounds, len(all))
	for i, v := range all {
		boxes[i] = v.bounds
	}
	return volumeSet{all, geom.NewIndex(boxes), new(atomic.Int64)}
}

func (s volumeSet) contains(p physics.Vec) bool {
	for _, i := range s.index.Touching(physics.Bounds{Min: p, Max: p}) {
		if s.all[i].shape.Contains(p) {
			return true
		}
	}
	return false
}

// bounds holds every room.
func (l *level) bounds() physics.Bounds {
	b := geom.Nothing()
	for _, room := range l.rooms {
		b = b.Union(room.bounds)
	}
	return b
}
