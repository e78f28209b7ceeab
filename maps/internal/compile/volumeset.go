package compile

import (
	"slices"
	"sync/atomic"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// volumeSet finds volumes by place.
type volumeSet struct {
	all   []level.Volume
	index *geom.Index
	work  *atomic.Int64 // roughly, in tests of a box
}

func newVolumeSet(all []level.Volume) volumeSet {
	return volumeSet{all, level.IndexOf(all), new(atomic.Int64)}
}

func (s volumeSet) contains(p physics.Vec) bool {
	for _, i := range s.index.Touching(physics.Bounds{Min: p, Max: p}) {
		if s.all[i].Shape.Contains(p) {
			return true
		}
	}
	return false
}

// outside returns what lies outside the volumes numbered first and up.
// See geom.Convex.Divide for lean.
func (s volumeSet) outside(parts []geom.Polygon, lean physics.Vec, first int) (kept []geom.Polygon) {
	for _, p := range parts {
		s.sift(p, s.near(p, first), lean, func(part geom.Polygon, inside bool) {
			if !inside {
				kept = append(kept, part)
			}
		})
	}
	return kept
}

// inside returns what lies inside the volumes, uncut where all of a polygon does.
func (s volumeSet) inside(parts []geom.Polygon, lean physics.Vec) (kept []geom.Polygon) {
	for _, p := range parts {
		start, whole := len(kept), true
		s.sift(p, s.near(p, 0), lean, func(part geom.Polygon, inside bool) {
			whole = whole && inside
			if inside {
				kept = append(kept, part)
			}
		})
		if whole {
			kept = append(kept[:start], p)
		}
	}
	return kept
}

func (s volumeSet) near(p geom.Polygon, first int) (near []*level.Volume) {
	if s.work.Load() > maxSifting {
		return nil
	}
	for _, i := range s.index.Touching(p.Bounds()) {
		if i >= first {
			near = append(near, &s.all[i])
		}
	}
	return near
}

// sift cuts a polygon into parts that are each inside a volume or outside them all.
// Once the work is spent it cuts no more, which leaves too much surface but never a hole.
func (s volumeSet) sift(p geom.Polygon, volumes []*level.Volume, lean physics.Vec, found func(part geom.Polygon, inside bool)) {
	v, rest := nextHole(p.Bounds(), volumes, 0)
	if v == nil || s.work.Add(int64(len(volumes)+16*len(v.Shape))) > maxSifting {
		found(p, false)
		return
	}
	inside, outside := v.Shape.Divide(p, lean)
	if inside != nil {
		found(inside, true)
	} else {
		// Drop all that only come near at once, or a heap of them takes cubic time.
		s.work.Add(int64(16 * len(rest)))
		rest = slices.DeleteFunc(rest, func(v *level.Volume) bool {
			part, _ := v.Shape.Divide(p, lean)
			return part == nil
		})
	}
	for _, part := range outside {
		s.sift(part, rest, lean, found)
	}
}
