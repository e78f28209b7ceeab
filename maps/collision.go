package maps

import (
	"fmt"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

const (
	rockDepth   = 256 // u of rock kept around the rooms
	liningDepth = 8   // u
)

// collision builds the brushes that traces meet. An error starts with a line number.
//
// The rock is one block with the rooms cut out. A side of one of its pieces may
// border several rooms, so it can carry no surface flags: a room's side that
// has any gets a thin lining of its own, which is cut out of the rock too.
func (l *level) collision() (*physics.Tree, error) {
	var q quarry
	holes := make([]*volume, len(l.rooms))
	for i := range l.rooms {
		holes[i] = &l.rooms[i]
	}
	rooms := holes
	for _, room := range rooms {
		for _, f := range room.shape {
			if surface := l.surface(room, f); surface != 0 && q.work <= maxCarving {
				lining := liningOf(f)
				q.carve(lining.shape, rooms, physics.Side{Plane: geom.Flip(f.Plane), Surface: surface})
				holes = append(holes, lining)
			}
		}
	}
	q.carve(geom.NewConvex(geom.BoxPlanes(l.bounds().Grow(rockDepth))), holes, physics.Side{})
	if q.work > maxCarving {
		return nil, fmt.Errorf("%d: the rooms cut the rock into too many pieces; let fewer of them overlap", l.rooms[0].line)
	}
	brushes, err := l.solidBrushes(l.brushes)
	if err != nil {
		return nil, err
	}
	return physics.NewTree(append(q.brushes, brushes...)), nil
}

// solidBrushes leaves out what is fake. An error starts with a line number.
func (l *level) solidBrushes(volumes []volume) (brushes []physics.Brush, err error) {
	for i := range volumes {
		v := &volumes[i]
		if v.fake {
			continue
		}
		sides := make([]physics.Side, len(v.shape))
		for j, f := range v.shape {
			sides[j] = physics.Side{Plane: f.Plane, Surface: l.surface(v, f)}
		}
		brush, err := physics.NewBrush(sides, v.contents)
		if err != nil {
			return nil, fmt.Errorf("%d: this shape cannot be built: %w", v.line, err)
		}
		brushes = append(brushes, brush)
	}
	return brushes, nil
}

func (l *level) surface(v *volume, f geom.Facet) physics.Surface {
	m := &l.materials[v.skins[f.Index].material]
	if m.Sky {
		return m.surface | physics.Sky
	}
	return m.surface
}

// liningOf returns a slab that lies just outside a side of a room.
func liningOf(f geom.Facet) *volume {
	planes := []physics.Plane{geom.Flip(f.Plane), {Normal: f.Plane.Normal, Dist: f.Plane.Dist + liningDepth}}
	for i := range f.Polygon {
		planes = append(planes, f.Polygon.Edge(i, f.Plane.Normal))
	}
	shape := geom.NewConvex(planes)
	return &volume{shape: shape, bounds: shape.Corners().Bounds()}
}

// quarry collects pieces of rock.
type quarry struct {
	brushes []physics.Brush
	work    int // roughly, in tests of a box
}

// carve keeps what the holes leave of a block. A side on the marked plane gets its surface.
func (q *quarry) carve(block geom.Convex, holes []*volume, marked physics.Side) {
	if q.work += len(holes) + 16*len(block)*len(block); q.work > maxCarving {
		return
	}
	if hole, rest := nextHole(block.Corners().Bounds(), holes, -3*geom.Epsilon); hole != nil {
		for _, part := range block.Minus(hole.shape) {
			q.carve(part, rest, marked)
		}
		return
	}
	sides := make([]physics.Side, len(block))
	for i, f := range block {
		if sides[i].Plane = f.Plane; f.Plane == marked.Plane {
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
func nextHole(b physics.Bounds, holes []*volume, reach float64) (first *volume, rest []*volume) {
	best, nearest := -1, 0.0
	within := b.Grow(reach)
	for _, hole := range holes {
		if !geom.Touch(within, hole.bounds) {
			continue
		}
		offset := hole.bounds.Min.Add(hole.bounds.Max).Sub(b.Min).Sub(b.Max)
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
