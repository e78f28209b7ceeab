package compile

import (
	"fmt"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/parallel"
	"hindsight/physics"
)

const (
	rockDepth   = 256 // u of rock kept around the rooms
	liningDepth = 8   // u
)

// Collision fills in Solid and Bounds for a level that is made of rooms, and builds and wires its movers.
// An error starts with a line number.
func Collision(l *level.Level) (err error) {
	l.Solid, err = fixedSolid(l)
	if err != nil {
		return err
	}
	l.Bounds = l.RoomBounds()
	return buildMovers(l)
}

// fixedSolid builds the brushes that traces meet in the fixed world, and fills in Opaque.
//
// The rock is one block with the rooms cut out. A side of one of its pieces may
// border several rooms, so it can carry no surface flags: a room's side that
// has any gets a thin lining of its own, which is cut out of the rock too.
func fixedSolid(l *level.Level) (*physics.Tree, error) {
	var q carver
	holes := make([]*level.Volume, len(l.Rooms))
	for i := range l.Rooms {
		holes[i] = &l.Rooms[i]
	}
	rooms := holes
	for _, room := range rooms {
		for _, f := range room.Shape {
			if surface := surfaceOf(l, room, f); surface != 0 && q.work <= maxCarving {
				lining := liningOf(f)
				q.carve(lining.Shape, rooms, physics.Side{Plane: geom.Flip(f.Plane), Surface: surface})
				holes = append(holes, lining)
			}
		}
	}
	q.carve(geom.NewConvex(geom.BoxPlanes(l.RoomBounds().Grow(rockDepth))), holes, physics.Side{})
	if q.work > maxCarving {
		return nil, fmt.Errorf("%d: the rooms cut the rock into too many pieces; let fewer of them overlap", l.Rooms[0].Line)
	}
	brushes, err := solidBrushes(l, l.Brushes)
	if err != nil {
		return nil, err
	}
	l.Opaque = slices.Clone(q.brushes)
	built := slices.DeleteFunc(slices.Clone(l.Brushes), func(v level.Volume) bool { return v.Fake })
	for i := range built {
		if built[i].Hides(l.Materials) {
			l.Opaque = append(l.Opaque, brushes[i])
		}
	}
	return physics.NewTree(append(q.brushes, brushes...)), nil
}

// solidBrushes leaves out what is fake. An error starts with a line number.
func solidBrushes(l *level.Level, volumes []level.Volume) (brushes []physics.Brush, err error) {
	var pace parallel.Breather
	for i := range volumes {
		pace.Breathe()
		v := &volumes[i]
		if v.Fake {
			continue
		}
		sides := make([]physics.Side, len(v.Shape))
		for j, f := range v.Shape {
			sides[j] = physics.Side{Plane: f.Plane, Surface: surfaceOf(l, v, f)}
		}
		brush, err := physics.NewBrush(sides, v.Contents)
		if err != nil {
			return nil, fmt.Errorf("%d: this shape cannot be built: %w", v.Line, err)
		}
		brushes = append(brushes, brush)
	}
	return brushes, nil
}

func surfaceOf(l *level.Level, v *level.Volume, f geom.Facet) physics.Surface {
	m := &l.Materials[v.Skins[f.Index].Material]
	if m.Sky {
		return m.Surface | physics.Sky
	}
	return m.Surface
}

// liningOf returns a slab that lies just outside a side of a room.
func liningOf(f geom.Facet) *level.Volume {
	planes := []physics.Plane{geom.Flip(f.Plane), {Normal: f.Plane.Normal, Dist: f.Plane.Dist + liningDepth}}
	for i := range f.Polygon {
		planes = append(planes, f.Polygon.Edge(i, f.Plane.Normal))
	}
	shape := geom.NewConvex(planes)
	return &level.Volume{Shape: shape, Bounds: shape.Corners().Bounds()}
}

// carver cuts holes out of blocks of rock, and collects the pieces that are left.
type carver struct {
	brushes []physics.Brush
	work    int // roughly, in tests of a box
	parallel.Breather
}

// carve keeps what the holes leave of a block. A side on the marked plane gets its surface.
func (q *carver) carve(block geom.Convex, holes []*level.Volume, marked physics.Side) {
	q.work += len(holes) + 16*len(block)*len(block)
	if q.work > maxCarving {
		return
	}
	q.Breathe()
	if hole, rest := nextHole(block.Corners().Bounds(), holes, -3*geom.Epsilon); hole != nil {
		for _, part := range block.Minus(hole.Shape) {
			q.carve(part, rest, marked)
		}
		return
	}
	sides := make([]physics.Side, len(block))
	for i, f := range block {
		sides[i].Plane = f.Plane
		if f.Plane == marked.Plane {
			sides[i] = marked
		}
	}
	// Only a sliver with no volume is refused, and its neighbours close the gap.
	if brush, err := physics.NewBrush(sides, physics.Solid); err == nil {
		q.brushes = append(q.brushes, brush)
	}
}

// nextHole picks, among the holes that come within reach of a box, the one to
// cut out first, and returns the others. Taking the most central one splits the
// work evenly, which keeps cutting near linear.
func nextHole(b physics.Bounds, holes []*level.Volume, reach float64) (first *level.Volume, rest []*level.Volume) {
	best, nearest := -1, 0.0
	within := b.Grow(reach)
	for _, hole := range holes {
		if !geom.Touch(within, hole.Bounds) {
			continue
		}
		offset := hole.Bounds.Min.Add(hole.Bounds.Max).Sub(b.Min).Sub(b.Max)
		if d := physics.Dot(offset, offset); best < 0 || d < nearest {
			best, nearest = len(rest), d
		}
		rest = append(rest, hole)
	}
	if best < 0 {
		return nil, nil
	}
	first, rest[best] = rest[best], rest[len(rest)-1]
	return first, rest[:len(rest)-1]
}
