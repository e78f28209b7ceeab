package level

import (
	"image"

	"hindsight/assets"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// Skin is how a side looks. The texture's coordinates are the distances from
// two planes, whose normals are scaled to tiles.
type Skin struct {
	Material int // NoMaterial is not drawn
	U, V     physics.Plane
}

// Coat is the materials that paint gives to surfaces, each of which may be NoMaterial.
type Coat struct {
	ByFacing [FacingCount]int
	Replaces int
}

// NoMaterial is the material of a side that is not drawn.
const NoMaterial = -1

// Material is how a surface looks, and how it acts on a player.
type Material struct {
	assets.Material
	Surface physics.Surface
	Pixels  image.Point // the size of its picture, if it has one
}

// MaterialList is a level's materials, which skins name by index.
type MaterialList []Material

// Facing sorts sides by where their normals point.
type Facing int

// The facings, and their number.
const (
	East Facing = iota
	North
	West
	South
	Up
	Down
	FacingCount
)

// FacingOf returns the facing that is nearest to a normal.
func FacingOf(n physics.Vec) Facing {
	switch {
	case n[2] > 0.5:
		return Up
	case n[2] < -0.5:
		return Down
	case n[1] > max(n[0], -n[0]):
		return North
	case -n[1] > max(n[0], -n[0]):
		return South
	case n[0] > 0:
		return East
	}
	return West
}

// SkinFor lays a material on a plane in step with the world's grid, so that
// the pattern runs on from one brush to the next.
func (list MaterialList) SkinFor(material int, normal physics.Vec) Skin {
	right, down := geom.Axes(normal)
	perUnit := 1 / list[material].Span
	return Skin{material, physics.Plane{Normal: right.Mul(perUnit)}, physics.Plane{Normal: down.Mul(perUnit)}}
}

// FittedSkin stretches one tile over a side.
func FittedSkin(material int, f geom.Facet) Skin {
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
	return Skin{material, across(right), across(down)}
}
